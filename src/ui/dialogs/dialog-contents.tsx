import { h, type VNode } from '@stencil/core';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD } from '../../engine/settings/shared';
import { TIME_FACTORS, type TimeFactor } from '../../engine/settings/extra-time';
import { enChoices } from '../../locales/english/choices';
import { enDialogs } from '../../locales/english/dialogs';
import { answersByTouch } from '../answer/answer-field';
import { isChoosing } from '../choices/feature';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';
import type { AnyController } from '../game/game-frame';
import css from './dialog-contents.css';

const KEYPAD_LABELS = { auto: 'keypadAuto', on: 'keypadOn', off: 'keypadOff' } as const;

type Keypad = keyof typeof KEYPAD_LABELS;

/** What the player has chosen under "Settings". */
export interface Choices {
  keypad?: Keypad;
  time: TimeFactor;
}

function radios<T>(
  legend: string,
  values: readonly T[],
  chosen: unknown,
  label: (value: T) => string,
  choose: (value: T) => void,
): VNode {
  return (
    <fieldset part="options" key={legend}>
      <legend>{legend}</legend>
      {values.map(value => (
        <label part="option">
          <input part="radio" type="radio" name={legend} checked={value === chosen} onChange={() => choose(value)} />
          <span>{label(value)}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Gives a game's own lines of "How to play" for some rules. A false one is skipped. */
export type Explain<Settings> = (view: never, rules: Settings) => readonly (string | false)[];

/** The rules of the running game, or else of the next. A drill has none to explain. */
function currentRules(controller: AnyController): object | undefined {
  const session = controller.state?.session;
  if (session?.outcome === 'playing') return session.practiceOf ? undefined : session.settings;
  const rules = controller.rules();
  return rules.ok ? rules.value.settings : undefined;
}

/** The list under "How to play": how to answer, then the game's own lines. `keypad` is the raw setting. */
export function instructions<Settings>(controller: AnyController, keypad: unknown, explain: Explain<Settings>): VNode {
  const { view } = controller;
  const rules = currentRules(controller);
  const gameLines = rules ? explain(view as never, rules as Settings) : [];
  const { text } = view.extend({ ...enDialogs, ...enChoices }, css).i18n;
  const howToType = answersByTouch(keypad) ? text('helpTouch', { button: text('submit') }) : text('helpAnswer');
  const howToAnswer = isChoosing(
    controller.state?.session.outcome === 'playing' ? controller.state.session.settings : view.element,
  )
    ? text('chooseHelp')
    : howToType;
  return <ul part="instructions">{[howToAnswer, ...gameLines].map(line => line && <li>{line}</li>)}</ul>;
}

/** The radio buttons under "Settings", which change `choices`. `keypad` is the raw setting. */
export function options(view: View, choices: Choices, keypad: unknown, offersTime: boolean): Content {
  const { text } = view.extend(enDialogs, css).i18n;
  const timeLabel = (n: TimeFactor): string =>
    n === 'off' ? text('timeOff') : text(n === 1 ? 'timeNormal' : 'timeMore', { n });
  return [
    !isChoosing(view.element) &&
      radios(
        text('keypad'),
        Object.keys(KEYPAD_LABELS) as Keypad[],
        readSetting(KEYPAD, keypad),
        value => text(KEYPAD_LABELS[value]),
        value => (choices.keypad = value),
      ),
    offersTime && radios(text('time'), TIME_FACTORS, choices.time, timeLabel, value => (choices.time = value)),
  ];
}
