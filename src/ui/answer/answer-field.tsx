import { h, type VNode } from '@stencil/core';
import { isSubmitKey } from '../../browser/enter-key';
import { readTypedNumber } from '../../engine/questions/typed-number';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD } from '../../engine/settings/shared';
import { canonicalLang } from '../../locales/translator';
import { button, FOCUS, MATHS, spoken } from '../frame/box';
import { nearestLang } from '../frame/language';
import { feedback, QUESTION_ID } from '../game/screen';
import type { View } from '../frame/view';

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

/** The button for a player who does not know the answer. */
export interface PassButton {
  readonly label: string;
  readonly onPass: () => void;
}

/** The options of an answer field. */
interface FieldOptions {
  /** Gives the hint for a number that the game cannot take. */
  readonly validate?: (given: number) => string | false;
  /** Whether an invalid number is cleared from the field. */
  readonly clearsInvalid?: boolean;
  /** Whether input is ignored just now. The field stays visible, so that a tablet's keyboard does not close. */
  readonly isDisabled?: () => boolean;
  /** Called for each key that was ignored. */
  readonly onIgnored?: () => void;
}

/** The field for typed answers, with its keypad. Text that is not a whole number gets a hint, and is not marked. */
export class AnswerField {
  /** How many invalid answers came in a row. */
  private errors = 0;
  /** The last invalid number, or null when the text was not a number. */
  private invalid: number | null = null;
  /** Half-typed text, restored when the field is next drawn. */
  private draft = '';

  constructor(
    private readonly view: View,
    private readonly onAnswer: (given: number) => void,
    private readonly options: FieldOptions = {},
  ) {}

  /** The number in the field, or null when it holds none. */
  get typed(): number | null {
    return readTypedNumber(this.input?.value ?? '', canonicalLang(nearestLang(this.view.element.host)));
  }

  /** The hint for an invalid answer, while it applies. */
  hint(): VNode | false {
    const { errors, invalid } = this;
    if (errors === 0) return false;
    return feedback(
      invalid === null ? this.view.i18n.text('typeNumber') : this.options.validate?.(invalid),
      `hint${errors}`,
    );
  }

  /** Drops the hint and any half-typed text. */
  reset(): void {
    this.errors = 0;
    this.draft = '';
    if (this.input) this.input.value = '';
  }

  /** Saves half-typed text until the field is drawn again. Call it before the field leaves the screen. */
  saveDraft(): void {
    this.draft = this.input?.value ?? this.draft;
  }

  /** Draws the field. `keypad` is the raw setting, and `state` an extra part name for the input. */
  render(keypad: unknown, state: string = '', pass?: PassButton): VNode[] {
    const { text, number } = this.view.i18n;
    const withKeys = showsKeypad(keypad);
    const key = (name: string, label: VNode[] | string, typed: string): VNode =>
      button('key', `key ${name}`, label, () => this.type(typed), { key: name });
    return [
      <div class="entry" key="entry">
        {pass && button('show-me', 'show-me', pass.label, () => this.pass(pass))}
        <input
          key="answer"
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
          aria-disabled={this.options.isDisabled?.() ? 'true' : undefined}
          ref={this.restoreDraft}
          onInput={this.dropIfDisabled}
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
    if (this.dropIfDisabled()) return;
    const input = this.input as HTMLInputElement;
    const [start, end] = [input.selectionStart, input.selectionEnd] as number[];
    const erased = typed || start < end ? '' : ([...input.value.slice(0, start)].pop() ?? '');
    input.setRangeText(typed, start - erased.length, end, 'end');
  }

  private readonly restoreDraft = (input?: HTMLInputElement): void => {
    if (input) [input.value, this.draft] = [this.draft, ''];
  };

  /** Whether the field is disabled. If so, it discards what was just typed. */
  private readonly dropIfDisabled = (): boolean => {
    if (!this.options.isDisabled?.()) return false;
    this.reset();
    this.options.onIgnored?.();
    return true;
  };

  private readonly onKeyDown = (event: KeyboardEvent): void => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    if (!event.repeat) this.submit();
  };

  private readonly onSubmitClick = (): void => {
    this.input?.focus();
    this.submit();
  };

  private pass({ onPass }: PassButton): void {
    this.input?.focus();
    if (this.dropIfDisabled()) return;
    this.reset();
    onPass();
  }

  private submit(): void {
    if (this.dropIfDisabled()) return;
    const given = this.typed;
    if (given === null || this.options.validate?.(given)) {
      this.invalid = given;
      this.errors++;
      if (given !== null && this.options.clearsInvalid) (this.input as HTMLInputElement).value = '';
      this.view.update();
    } else {
      this.reset();
      this.onAnswer(given);
    }
  }
}
