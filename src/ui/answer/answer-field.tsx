import { h, type VNode } from '@stencil/core';
import { isSubmitKey } from '../../browser/enter-key';
import { readTypedNumber } from '../../engine/questions/typed-number';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD } from '../../engine/settings/shared';
import { canonicalLang } from '../../locales/translator';
import { button, FOCUS, MATHS, spoken, type Content } from '../frame/box';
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

/** What a field needs for answers that are not whole numbers. */
export interface AnswerForm {
  readonly inputMode: string;
  /** Draws the keys that come after the digits. */
  readonly keys: (key: (name: string, label: Content, typed: string) => VNode) => Content;
  /** Reads the text of each field, as a plain answer. Without it, the answer is a whole number. */
  readonly read?: (texts: readonly string[], isTimeUp: boolean) => string | null;
  /** The hint for text that cannot be read. */
  readonly hint?: string;
  /** For a remainder: the sign between the two fields, and the name of the second. */
  readonly secondField?: { readonly sign: VNode; readonly label: string };
}

/** The options of an answer field. */
interface FieldOptions<Answer> {
  /** Gives the form of the open question. Only a game that takes text as an answer may have one. */
  readonly form?: () => (string extends Answer ? AnswerForm : never) | undefined;
  /** Gives the hint for a number that the game cannot take. */
  readonly validate?: (given: Answer) => string | false;
  /** Whether an invalid number is cleared from the field. */
  readonly clearsInvalid?: boolean;
  /** Whether input is ignored just now. The field stays visible, so that a tablet's keyboard does not close. */
  readonly isDisabled?: () => boolean;
  /** Called for each key that was ignored. */
  readonly onIgnored?: () => void;
}

/** The field for typed answers, with its keypad. Text that is no answer gets a hint, and is not marked. */
export class AnswerField<Answer extends number | string = number> {
  /** How many invalid answers came in a row. */
  private errors = 0;
  /** The last invalid number, or null when the text was not a number. */
  private invalid: Answer | null = null;
  /** Half-typed text, restored when the field is next drawn. */
  private drafts: string[] = [];
  /** The field that last had the focus. The keypad types into it. */
  private lastFocused?: HTMLInputElement;

  constructor(
    private readonly view: View,
    private readonly onAnswer: (given: Answer) => void,
    private readonly options: FieldOptions<Answer> = {},
  ) {}

  /** The answer in the field, or null when it holds none. When time is up, an empty remainder counts as 0. */
  read(isTimeUp: boolean = false): Answer | null {
    const [first = '', ...others] = this.inputs.map(input => input.value);
    const read = this.form?.read;
    const lang = canonicalLang(nearestLang(this.view.element.host));
    return (read ? read([first, ...others], isTimeUp) : readTypedNumber(first, lang)) as Answer | null;
  }

  /** The hint for an invalid answer, while it applies. */
  hint(): VNode | false {
    const { errors, invalid } = this;
    if (errors === 0) return false;
    return feedback(
      invalid === null ? (this.form?.hint ?? this.view.i18n.text('typeNumber')) : this.options.validate?.(invalid),
      `hint${errors}`,
    );
  }

  /** Drops the hint and any half-typed text. */
  reset(): void {
    this.errors = 0;
    this.drafts = [];
    this.clear();
  }

  /** Saves half-typed text until the field is drawn again. Call it before the field leaves the screen. */
  saveDraft(): void {
    if (this.input) this.drafts = this.inputs.map(input => input.value);
  }

  /** Draws the field. `keypad` is the raw setting, and `state` an extra part name for the input. */
  render(keypad: unknown, state: string = '', pass?: PassButton): VNode[] {
    const { text, number } = this.view.i18n;
    const { form } = this;
    const second = form?.secondField;
    const withKeys = showsKeypad(keypad);
    const key = (name: string, label: Content, typed: string): VNode =>
      button('key', `key ${name}`, label, () => this.type(typed), { key: name });
    const field = (name: string, label: string, attributes?: object): VNode => (
      <input
        key={name}
        part={`answer ${state}`.trim()}
        class={state}
        type="text"
        dir="ltr"
        inputmode={withKeys ? 'none' : (form?.inputMode ?? 'numeric')}
        enterkeyhint="go"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-label={label}
        aria-describedby={QUESTION_ID}
        aria-disabled={this.options.isDisabled?.() ? 'true' : undefined}
        ref={this.restoreDraft}
        onInput={this.dropIfDisabled}
        onKeyDown={this.onKeyDown}
        onFocus={({ target }) => (this.lastFocused = target as HTMLInputElement)}
        {...attributes}
      />
    );
    return [
      <div class={{ entry: true, two: !!second }} key="entry">
        {pass && button('show-me', 'show-me', pass.label, () => this.pass(pass))}
        {field('answer', text('answer'), FOCUS)}
        {second && [second.sign, field('second', second.label)]}
        {button('submit', 'main', text('submit'), this.onSubmitClick)}
      </div>,
      withKeys && (
        <div part="keypad" class="keypad" key="keypad" {...MATHS} role="group" aria-label={text('keypad')}>
          {DIGITS.map(digit => key(`d${digit}`, number(digit), number(digit)))}
          {key('erase', [<span aria-hidden="true">⌫</span>, spoken(text('erase'))], '')}
          {form?.keys(key)}
        </div>
      ),
    ];
  }

  private get form(): AnswerForm | undefined {
    return this.options.form?.();
  }

  private get inputs(): HTMLInputElement[] {
    return [...(this.view.element.host.shadowRoot?.querySelectorAll<HTMLInputElement>('.entry input') ?? [])];
  }

  /** The field in use. */
  private get input(): HTMLInputElement | undefined {
    return this.lastFocused?.isConnected ? this.lastFocused : this.inputs[0];
  }

  /** Empties the fields, and goes back to the first. */
  private clear(): void {
    const [first, second] = this.inputs;
    for (const input of this.inputs) input.value = '';
    if (second?.matches(':focus')) first.focus();
    this.lastFocused = first;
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
    if (input) input.value = this.drafts.shift() ?? '';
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
    const given = this.read();
    const empty = this.inputs.find(input => !input.value);
    // Enter after a quotient goes on to its remainder.
    if (given === null && empty && empty !== this.input) empty.focus();
    else if (given === null || this.options.validate?.(given)) {
      this.invalid = given;
      this.errors++;
      if (given !== null && this.options.clearsInvalid) this.clear();
      this.view.update();
    } else {
      this.reset();
      this.onAnswer(given);
    }
  }
}
