import { h, type VNode } from '@stencil/core';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD, TIME_FACTORS, type TimeFactor } from '../../engine/settings/shared';
import { enChoices } from '../../locales/english/choices';
import { enDialogs } from '../../locales/english/dialogs';
import { answersByTouch } from '../answer/answer-field';
import { isChoosing } from '../choices/feature';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';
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

/** The list under "How to play": how to answer, then the game's own lines. `keypad` is the raw setting. */
export function instructions(
  view: View,
  keypad: unknown,
  gameLines: readonly (string | false)[],
  rules: object = view.element,
): VNode {
  const { text } = view.extend({ ...enDialogs, ...enChoices }, css).i18n;
  const howToType = answersByTouch(keypad) ? text('helpTouch', { button: text('submit') }) : text('helpAnswer');
  const howToAnswer = isChoosing(rules) ? text('chooseHelp') : howToType;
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
