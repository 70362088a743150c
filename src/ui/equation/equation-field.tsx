import { h } from '@stencil/core';
import { answerValue, hasRemainder } from '../../engine/questions/answer-value';
import type { Equation, Sum } from '../../engine/questions/facts';
import { readTypedAnswer } from '../../engine/questions/notation/typed-answer';
import type { Given } from '../../engine/record/sum-attempt';
import { templateOf, writeNumber, type Wording } from '../../locales/equations';
import { AnswerField, type FieldOptions, type InputAttributes } from '../answer/answer-field';
import { spoken, type Content } from '../frame/box';
import type { View } from '../frame/view';
import css from './equation-field.css';
import { isolated, wordingOf } from './typeset';

/** Each extra key: its name, what it types, and whether an equation can need it. */
const KEYS = [
  ['keyDecimal', '.', ({ text, answer }: Equation): boolean => /\d\.\d/.test(`${text} ${answer}`)],
  ['keyMinus', '−', ({ text, answer }: Equation): boolean => /−\S/.test(text + answer)],
  ['keyFraction', '/', ({ answer }: Equation): boolean => answer.includes('/')],
  // For 1 1/4.
  ['keySpace', ' ', ({ answer }: Equation): boolean => answer.includes('/') && Math.abs(answerValue(answer)) > 1],
] as const;

/** The hint names a form that the question suggests and the activity takes. It must not depend on the answer. */
function hintFor(wording: Wording, { text, answer }: Equation, signs: readonly string[]): string | undefined {
  const example = (number: string): { n: string } => ({ n: isolated(wording, writeNumber(wording, number)) });
  if (hasRemainder(answer)) return wording.i18n.text('typeRemainder');
  if (/\?\/|\/\?/.test(text)) return undefined;
  if (signs.includes('/') && /\/(?!.*\?%)|\? of/.test(text)) return wording.i18n.text('typeFraction', example('2/7'));
  return signs.includes('.') ? wording.i18n.text('typeDecimal', example('1.9')) : undefined;
}

/**
 * The answer field of a game whose list has an equation. It takes any form of answer, has a second field for a
 * remainder, and has the keys that the whole list can need, so that they give no answer away.
 */
export class EquationField extends AnswerField<Given> {
  private readonly extraKeys: readonly (typeof KEYS)[number][];
  private isInSecond = false;
  private secondDraft = '';

  constructor(
    view: View,
    onAnswer: (given: Given) => void,
    options: FieldOptions<Given>,
    listed: readonly Sum[],
    private readonly openSum: () => Sum,
  ) {
    super(view, onAnswer, options);
    const equations = listed.filter(sum => sum.operator === 'equation');
    this.extraKeys = KEYS.filter(([, , isNeeded]) => equations.some(isNeeded));
  }

  /** When time runs out, an empty remainder counts as 0. */
  override get typed(): Given | null {
    if (this.openSum().operator !== 'equation') return super.typed;
    const [first = '', second] = this.inputs.map(input => this.textIn(input));
    return (!second && this.read(first)) || (second === undefined ? null : this.read(`${first} r ${second || 0}`));
  }

  override saveDraft(): void {
    const [first, second] = this.inputs;
    if (first) [this.draft, this.secondDraft] = [first.value, second?.value ?? ''];
  }

  protected override formHint(): string {
    const open = this.openSum();
    return (open.operator === 'equation' && hintFor(wordingOf(this.view), open, this.signs)) || super.formHint();
  }

  protected override fields(common: InputAttributes): Content {
    const [wording, open, { signs }] = [wordingOf(this.view), this.openSum(), this];
    this.view.styles.add(css);
    // A device's number pad has at most a decimal mark.
    const wanted = signs.some(sign => sign !== '.') ? 'text' : signs.length > 0 ? 'decimal' : 'numeric';
    const hasTwo = open.operator === 'equation' && hasRemainder(open.answer);
    const attributes = {
      ...common,
      class: hasTwo ? `${common.class} one-of-two` : common.class,
      inputmode: common.inputmode === 'none' ? 'none' : wanted,
      onFocus: this.onFocus,
    };
    const first = super.fields(attributes);
    if (!hasTwo) return first;
    const label = wording.i18n.text('remainder');
    return [
      first,
      <span part="remainder-sign" class="remainder-sign" key="remainder-sign" aria-hidden="true">
        {templateOf(wording, 'remainder').replace(/ ?\{[ab]\} ?/g, '')}
      </span>,
      <input key="remainder" {...attributes} aria-label={label} ref={this.restoreSecond} />,
    ];
  }

  protected override keys(): Content {
    const wording = wordingOf(this.view);
    const more = this.extraKeys.map(([name, sign]) => {
      const typed = writeNumber(wording, sign);
      const label = [<span aria-hidden="true">{typed.replace(' ', '␣')}</span>, spoken(wording.i18n.text(name))];
      return this.key(name, label, typed);
    });
    return [
      super.keys(),
      more.length > 0 && (
        <div class="more-keys" key="more-keys" style={{ '--_columns': `${Math.ceil(more.length / 2)}` }}>
          {more}
        </div>
      ),
    ];
  }

  protected override clear(): void {
    const [first, second] = this.inputs;
    for (const input of this.inputs) input.value = '';
    if (second?.matches(':focus')) first.focus();
    [this.isInSecond, this.secondDraft] = [false, ''];
  }

  protected override get input(): HTMLInputElement | undefined {
    const [first, second] = this.inputs;
    return (this.isInSecond && second) || first;
  }

  /** Enter after one of two numbers goes on to the other. A remainder that was only forgotten costs no mark. */
  protected override submit(): void {
    const [first, second] = this.inputs;
    if (second?.value !== '' || !first.value || this.read(first.value)) super.submit();
    else if (this.isInSecond) this.refuse(null);
    else second.focus();
  }

  private read(text: string): string | null {
    return readTypedAnswer(text, this.openSum() as Equation, wordingOf(this.view).lang);
  }

  private get signs(): string[] {
    return this.extraKeys.map(([, sign]) => sign);
  }

  private get inputs(): HTMLInputElement[] {
    return [...(this.view.element.host.shadowRoot?.querySelectorAll<HTMLInputElement>('.entry input') ?? [])];
  }

  private readonly onFocus = ({ target }: FocusEvent): void => {
    this.isInSecond = target === this.inputs[1];
  };

  private readonly restoreSecond = (input?: HTMLInputElement): void => {
    if (input) [input.value, this.secondDraft] = [this.secondDraft, ''];
  };
}
