import { h, type VNode } from '@stencil/core';
import { pageLang } from '../../browser/nearest-lang';
import { isSubmitKey } from '../../browser/enter-key';
import { readTypedNumber } from '../../engine/questions/typed-number';
import { readSetting } from '../../engine/settings/read-settings';
import { KEYPAD } from '../../engine/settings/shared';
import { button, FOCUS, MATHS, spoken, type Content } from '../frame/box';
import { ERASE, icon, TICK } from '../frame/icons';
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

/** Some of the attributes of a text field. */
export interface InputAttributes {
  readonly class: string;
  readonly inputmode: string;
}

/** The options of an answer field. */
export interface FieldOptions<Answer> {
  /** Gives the hint for a number that the game cannot take. */
  readonly validate?: (given: Answer) => string | false;
  /** Whether an invalid number is cleared from the field. */
  readonly clearsInvalid?: boolean;
  /** Whether input is ignored just now. The field stays visible, so that a tablet's keyboard does not close. */
  readonly isDisabled?: () => boolean;
  /** Called for each key that was ignored. */
  readonly onIgnored?: () => void;
}

/** The field for typed answers, with its keypad. Text that is not a whole number gets a hint, and is not marked. `EquationField` takes other answers. */
export class AnswerField<Answer extends number | string = number> {
  /** How many invalid answers came in a row. */
  private errors = 0;
  /** The last invalid number, or null when the text was not a number. */
  private invalid: Answer | null = null;
  /** Half-typed text, restored when the field is next drawn. */
  protected draft = '';

  constructor(
    protected readonly view: View,
    private readonly onAnswer: (given: Answer) => void,
    private readonly options: FieldOptions<Answer> = {},
  ) {}

  /** The answer in the field, or null when it holds none. */
  get typed(): Answer | null {
    return readTypedNumber(this.textIn(this.input), pageLang(this.view.element.host)) as Answer | null;
  }

  /** The hint for an invalid answer, while it applies. */
  hint(): VNode | false {
    const { errors, invalid } = this;
    if (errors === 0) return false;
    return feedback(invalid === null ? this.formHint() : this.options.validate?.(invalid), `hint${errors}`);
  }

  /** How a lesson ends, in a field where that is not by typing. */
  goOn?(form: 'typed' | 'said'): string;

  /** Drops the hint and any half-typed text. */
  reset(): void {
    this.errors = 0;
    this.draft = '';
    this.clear();
  }

  /** Saves half-typed text until the field is drawn again. Call it before the field leaves the screen. */
  saveDraft(): void {
    this.draft = this.input?.value ?? this.draft;
  }

  /** Draws the field. `keypad` is the raw setting, and `state` an extra part name for the input. */
  render(keypad: unknown, state: string = '', pass?: PassButton): VNode[] {
    const { text } = this.view.i18n;
    const withKeys = showsKeypad(keypad);
    const attributes = {
      part: `answer ${state}`.trim(),
      class: state,
      type: 'text',
      dir: 'ltr',
      inputmode: withKeys ? 'none' : 'numeric',
      enterkeyhint: 'go',
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: false,
      'aria-label': text('answer'),
      'aria-describedby': QUESTION_ID,
      'aria-disabled': this.options.isDisabled?.() ? 'true' : undefined,
      onInput: this.dropIfDisabled,
      onKeyDown: this.onKeyDown,
    };
    return [
      <div class="entry" key="entry">
        {pass && button('show-me', 'show-me', pass.label, () => this.pass(pass))}
        {this.fields(attributes)}
        {button('submit', 'main', [icon(TICK), text('submit')], this.onSubmitClick)}
      </div>,
      withKeys && (
        <div part="keypad" class="keypad" key="keypad" {...MATHS} role="group" aria-label={text('keypad')}>
          {this.keys()}
        </div>
      ),
    ];
  }

  /** The text to read as an answer. */
  protected textIn(input?: HTMLInputElement | null): string {
    return input?.value ?? '';
  }

  /** The hint for text that is no answer. */
  protected formHint(): string {
    return this.view.i18n.text('typeNumber');
  }

  protected fields(attributes: InputAttributes): Content {
    return <input key="answer" {...attributes} ref={this.restoreDraft} {...FOCUS} />;
  }

  protected keys(): Content {
    const { text, number } = this.view.i18n;
    return [
      DIGITS.map(digit => this.key(`d${digit}`, number(digit), number(digit))),
      this.key('erase', [icon(ERASE), spoken(text('erase'))], ''),
    ];
  }

  protected key(name: string, label: Content, typed: string): VNode {
    return button(typed ? 'key' : 'key erase', `key ${name}`, label, () => this.type(typed), { key: name });
  }

  protected clear(): void {
    if (this.input) this.input.value = '';
  }

  /** The field that the keypad types into. */
  protected get input(): HTMLInputElement | null | undefined {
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

  protected submit(): void {
    if (this.dropIfDisabled()) return;
    const given = this.typed;
    if (given === null || this.options.validate?.(given)) return this.refuse(given);
    this.reset();
    this.onAnswer(given);
  }

  /** Shows the hint for an answer that the game cannot take, or for text that is none. */
  protected refuse(given: Answer | null): void {
    this.invalid = given;
    this.errors++;
    if (given !== null && this.options.clearsInvalid) this.clear();
    this.view.update();
  }
}
