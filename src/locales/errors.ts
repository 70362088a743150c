import { westernDigits } from '../engine/core/plain-text';
import type { Accepts, BadEntry, EngineError } from '../engine/core/result';
import {
  MAX_DENOMINATOR,
  MAX_DEPTH,
  MAX_DIGITS,
  MAX_LISTED,
  MAX_PLACES,
  MAX_QUESTION_LENGTH,
  MAX_STORED_LENGTH,
} from '../engine/questions/limits';
import type { ErrorKey } from './english/errors';
import type { Translator } from './translator';

/** The text for each cause, and the limit that it names. */
const ENTRY_FAULTS: Readonly<Record<BadEntry['fault'], readonly [ErrorKey, number?]>> = {
  unreadable: ['entryUnreadable'],
  wrong: ['entryWrong'],
  'no-gap': ['entryNoGap'],
  'no-answer': ['entryNoAnswer'],
  'many-answers': ['entryManyAnswers'],
  'zero-divisor': ['entryZeroDivisor'],
  'not-whole': ['entryNotWhole'],
  endless: ['entryEndless', MAX_PLACES],
  ambiguous: ['entryAmbiguous'],
  'too-long': ['entryTooLong', MAX_QUESTION_LENGTH],
  'too-deep': ['entryTooDeep', MAX_DEPTH],
  'too-large': ['entryTooLarge', MAX_DIGITS],
  'list-full': ['entryListFull', MAX_STORED_LENGTH],
  'too-many': ['entryTooMany', MAX_LISTED],
  'unknown-topic': ['entryUnknownTopic'],
  'missing-answer': ['entryMissingAnswer'],
  'unreadable-answer': ['entryUnreadableAnswer'],
};

/** Why a question was refused, as a sentence that quotes it. */
export function describeEntry({ text }: Translator<ErrorKey>, { text: entry, fault, nearest = '' }: BadEntry): string {
  const [key, max = 0] = ENTRY_FAULTS[fault];
  return westernDigits(text(key, { max, nearest, n: MAX_DENOMINATOR })).replace('{entry}', () => entry);
}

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
    case 'range':
      return text(accepts.least > accepts.min ? 'acceptsRange' : 'acceptsAnyRange', accepts);
    default: {
      const keys = {
        integer: 'acceptsInteger',
        numbers: 'acceptsNumbers',
        facts: 'acceptsFacts',
        text: 'acceptsText',
        size: 'acceptsSize',
        symbols: 'acceptsSymbols',
        topics: 'acceptsTopics',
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
      if (!entry) return rule;
      if (entry.nearest) return describeEntry(i18n, entry);
      const line = text('entryLine', { setting, n: `${entry.line ?? 1}`, cause: describeEntry(i18n, entry) });
      return entry.fault === 'unreadable' ? `${line} ${rule}` : line;
    }
    case 'question': {
      const cause = describeEntry(i18n, error.entry);
      return error.entry.line ? text('entryQuestion', { n: error.entry.line, cause }) : cause;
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
