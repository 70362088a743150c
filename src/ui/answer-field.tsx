import { h, type VNode } from '@stencil/core';
import { isSubmitKey } from '../browser/enter-key';
import { readTypedNumber } from '../engine/questions/typed-number';
import { readSetting } from '../engine/settings/read-settings';
import { KEYPAD } from '../engine/settings/shared';
import { canonicalLang } from '../locales/words';
import { button, FOCUS, MATHS, spoken } from './box';
import { nearestLang } from './language';
import { feedback, QUESTION_ID } from './screen';
import type { View } from './view';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

function showsKeypad(keypad: unknown): boolean {
  const choice = readSetting(KEYPAD, keypad);
  return choice === 'on' || (choice !== 'off' && isTouchScreen());
}

/** Whether a player is likely to have no Enter key at hand. `keypad` is the raw setting. */
export function answersByTouch(keypad: unknown): boolean {
  return showsKeypad(keypad) || isTouchScreen();
}

/** The field for typed answers, with its keypad. Text that is no whole number gets a hint and costs nothing. */
export class AnswerField {
  /** How many answers were refused in a row. */
  private refusals = 0;
  /** The last number that was refused, or null when the text was no number. */
  private refused: number | null = null;

  /** `objection` gives the hint for a number that the game cannot take. */
  constructor(
    private readonly view: View,
    private readonly onAnswer: (given: number) => void,
    private readonly objection?: (given: number) => string | false,
  ) {}

  /** The hint for a refused answer, while it applies. */
  hint(): VNode | false {
    const { refusals, refused } = this;
    if (refusals === 0) return false;
    return feedback(
      refused === null ? this.view.words.text('typeNumber') : this.objection?.(refused),
      `hint${refusals}`,
    );
  }

  /** Drops the hint and any half-typed text. */
  reset(): void {
    this.refusals = 0;
    if (this.input) this.input.value = '';
  }

  /** Draws the field. `keypad` is the raw setting, and `state` an extra part name for the input. */
  render(keypad: unknown, state: string = ''): VNode[] {
    const { text, number } = this.view.words;
    const withKeys = showsKeypad(keypad);
    const key = (name: string, label: VNode[] | string, typed: string): VNode =>
      button('key', `key ${name}`, label, () => this.type(typed), { key: name });
    return [
      <div class="entry" key="entry">
        <input
          part={`answer ${state}`.trim()}
          class={state}
          type="text"
          dir="ltr"
          inputmode={withKeys ? 'none' : 'numeric'}
          enterkeyhint="go"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-label={text('answer')}
          aria-describedby={QUESTION_ID}
          onKeyDown={this.onKeyDown}
          {...FOCUS}
        />
        {button('submit', 'main', text('submit'), this.onSubmitClick)}
      </div>,
      withKeys && (
        <div part="keypad" class="keypad" key="keypad" {...MATHS} role="group" aria-label={text('keypad')}>
          {DIGITS.map(digit => key(`d${digit}`, number(digit), number(digit)))}
          {key('erase', [<span aria-hidden="true">⌫</span>, spoken(text('erase'))], '')}
        </div>
      ),
    ];
  }

  private get input(): HTMLInputElement | null | undefined {
    return this.view.element.host.shadowRoot?.querySelector('.entry input');
  }

  /** Types at the caret, as a keyboard does. Empty text erases the selection, or else the character before the caret. */
  private type(typed: string): void {
    const input = this.input as HTMLInputElement;
    const [start, end] = [input.selectionStart, input.selectionEnd] as number[];
    const erased = typed || start < end ? '' : ([...input.value.slice(0, start)].pop() ?? '');
    input.setRangeText(typed, start - erased.length, end, 'end');
  }

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (!event.repeat) this.submit();
  };

  private readonly onSubmitClick = (): void => {
    this.input?.focus();
    this.submit();
  };

  private submit(): void {
    const { value } = this.input as HTMLInputElement;
    const given = readTypedNumber(value, canonicalLang(nearestLang(this.view.element.host)));
    if (given === null || this.objection?.(given)) {
      this.refused = given;
      this.refusals++;
      this.view.update();
    } else {
      this.reset();
      this.onAnswer(given);
    }
  }
}
