import { h, type VNode } from '@stencil/core';
import { isSubmitKey } from '../browser/enter-key';
import { readTypedNumber } from '../engine/questions/typed-number';
import { readSetting } from '../engine/settings/read-settings';
import { KEYPAD } from '../engine/settings/shared';
import { canonicalLang } from '../locales/words';
import { button, FOCUS, spoken } from './box';
import { nearestLang } from './language';
import { feedback } from './screen';
import type { View } from './view';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

const keepFocusInField = (event: Event): void => event.preventDefault();

function showsKeypad(keypad: unknown): boolean {
  const choice = readSetting(KEYPAD, keypad);
  return choice === 'on' || (choice !== 'off' && matchMedia('(pointer: coarse)').matches);
}

/** The field for typed answers, with its keypad. Text that is no whole number gets a hint and costs nothing. */
export class AnswerField {
  /** How many unreadable answers came in a row. */
  private refusals = 0;

  constructor(
    private readonly view: View,
    private readonly onAnswer: (given: number) => void,
  ) {}

  /** The hint for unreadable text, while it applies. */
  hint(): VNode | false {
    return this.refusals > 0 && feedback(this.view.words.text('typeNumber'), `hint${this.refusals}`);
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
    const key = (name: string, label: VNode[] | string, edit: (value: string) => string): VNode =>
      button('key', `key ${name}`, label, () => this.edit(edit), { key: name });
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
          onKeyDown={this.onKeyDown}
          {...FOCUS}
        />
        {button('submit', 'main', text('submit'), this.onSubmitClick, { onMouseDown: keepFocusInField })}
      </div>,
      withKeys && (
        <div
          part="keypad"
          class="keypad"
          key="keypad"
          dir="ltr"
          role="group"
          aria-label={text('keypad')}
          onMouseDown={keepFocusInField}
        >
          {DIGITS.map(digit => key(`d${digit}`, number(digit), value => value + number(digit)))}
          {key('erase', [<span aria-hidden="true">⌫</span>, spoken(text('erase'))], value =>
            [...value].slice(0, -1).join(''),
          )}
        </div>
      ),
    ];
  }

  private get input(): HTMLInputElement | null | undefined {
    return this.view.element.host.shadowRoot?.querySelector('.entry input');
  }

  private edit(change: (value: string) => string): void {
    const input = this.input as HTMLInputElement;
    const selected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
    input.value = change(selected ? '' : input.value);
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
    if (given === null) {
      this.refusals++;
      this.view.update();
    } else {
      this.reset();
      this.onAnswer(given);
    }
  }
}
