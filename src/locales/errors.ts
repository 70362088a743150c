import { westernDigits } from '../engine/core/plain-text';
import type { Accepts, EngineError } from '../engine/core/result';
import type { ErrorKey } from './english/errors';
import type { Translator } from './translator';

const ENTRY_FAULTS = { unreadable: 'entryUnreadable', wrong: 'entryWrong', 'not-whole': 'entryNotWhole' } as const;

/** What a setting accepts, in words: "a whole number from 1 to 100". */
export function describeAccepts({ text, list }: Translator<ErrorKey>, accepts: Accepts): string {
  const either = (items: readonly string[]): string => list(items, 'disjunction');
  switch (accepts.kind) {
    case 'choice':
      return either(accepts.choices);
    case 'choices':
      return text('acceptsChoices', { list: list(accepts.choices) });
    case 'flag':
      return either(['true', 'false']);
    case 'seconds':
      return either([text('acceptsInteger', accepts), 'off']);
    default: {
      const keys = {
        integer: 'acceptsInteger',
        numbers: 'acceptsNumbers',
        range: 'acceptsRange',
        facts: 'acceptsFacts',
        text: 'acceptsText',
        size: 'acceptsSize',
        symbols: 'acceptsSymbols',
      } as const;
      return text(keys[accepts.kind], accepts);
    }
  }
}

/** An engine error as a sentence that names its cause. */
export function describeError(i18n: Translator<ErrorKey>, error: EngineError): string {
  const { text, list } = i18n;
  switch (error.code) {
    case 'setting': {
      const { setting, accepts, entry } = error;
      // The limits use Western digits, to match the examples beside them, such as 640x480.
      const rule = text('errorSetting', { setting, accepts: westernDigits(describeAccepts(i18n, accepts)) });
      return entry ? `${text(ENTRY_FAULTS[entry.fault], { entry: entry.text })} ${rule}` : rule;
    }
    case 'nothing-to-ask':
      return text('errorNothingToAsk', { setting: error.setting, list: list(error.choices) });
    default: {
      const keys = {
        'not-record': 'errorNotRecord',
        newer: 'errorNewer',
        field: 'errorField',
        'other-game': 'errorOtherGame',
      } as const;
      return text(keys[error.code], error);
    }
  }
}
