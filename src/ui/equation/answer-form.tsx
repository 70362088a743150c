// What the answer field gains for equations: keys, a second field, and other forms of answer.
import { h, type VNode } from '@stencil/core';
import { answerValue, hasRemainder } from '../../engine/questions/answer-value';
import type { Equation, Sum } from '../../engine/questions/facts';
import { readTypedAnswer } from '../../engine/questions/notation/typed-answer';
import { templateOf, writeNumber, type Wording } from '../../locales/equations';
import type { AnswerForm } from '../answer/answer-field';
import { spoken } from '../frame/box';
import type { View } from '../frame/view';
import css from './answer-form.css';
import { isolated, wordingOf } from './typeset';

/** Each extra key: its name, what it types, and whether an equation can need it. */
const KEYS = [
  ['keyDecimal', '.', ({ text, answer }: Equation): boolean => (text + answer).includes('.')],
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

/** The form for the open question. The keys come from the whole list, so that they give no answer away. */
export function answerForm(view: View, listed: readonly Sum[], open: Sum): AnswerForm | undefined {
  const equations = [...listed, open].filter(sum => sum.operator === 'equation');
  if (equations.length === 0) return undefined;
  const wording = wordingOf(view);
  const { text } = wording.i18n;
  view.styles.add(css);
  const keys = KEYS.filter(([, , isNeeded]) => equations.some(isNeeded));
  const signs = keys.map(([, sign]) => sign);
  const form: AnswerForm = {
    // A device's number pad has at most a decimal mark.
    inputMode: signs.some(sign => sign !== '.') ? 'text' : signs.length > 0 ? 'decimal' : 'numeric',
    keys: key =>
      keys.length > 0 && (
        <div class="more-keys" key="more-keys" style={{ '--_columns': `${Math.ceil(keys.length / 2)}` }}>
          {keys.map(([name, sign]): VNode => {
            const typed = writeNumber(wording, sign);
            return key(name, [<span aria-hidden="true">{typed.replace(' ', '␣')}</span>, spoken(text(name))], typed);
          })}
        </div>
      ),
  };
  if (open.operator !== 'equation') return form;
  const sign = (
    <span class="remainder-sign" key="remainder-sign" aria-hidden="true">
      {templateOf(wording, 'remainder')
        .replace(/\{[ab]\}/g, '')
        .trim()}
    </span>
  );
  return {
    ...form,
    hint: hintFor(wording, open, signs),
    secondField: hasRemainder(open.answer) ? { sign, label: text('remainder') } : undefined,
    read([first, second], isTimeUp) {
      const read = (typed: string): string | null => readTypedAnswer(typed, open, wording.lang);
      return read(second ? `${first} r ${second}` : first) ?? (isTimeUp && second === '' ? read(`${first} r 0`) : null);
    },
  };
}
