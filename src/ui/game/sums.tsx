import { h, type VNode } from '@stencil/core';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { piecesOf, sayQuestion } from '../../locales/questions';
import { EQUATIONS } from '../equation/feature';
import type { Shown } from '../equation/shown';
import { MATHS, spoken, type Content } from '../frame/box';
import type { View } from '../frame/view';

/**
 * A question with its gap, or with what `fill` makes of its answer. An equation is in the plain form until its feature
 * has loaded.
 */
export function show(view: View, question: Question<Sum>, fill?: (answer: Content) => Content): Shown {
  const { i18n, maths } = view;
  const { fact, asked } = question;
  if (fact.operator === 'equation') {
    const typeset = view
      .use(EQUATIONS)
      ?.showQuestion(view, question, fill && (gap => ({ ...gap, written: fill(gap.written) })));
    const plain = fill ? maths.writeSolved(fact) : fact.text;
    return typeset ?? { written: plain, said: plain, length: plain.length };
  }
  const [before, answer, after] = piecesOf(i18n, maths, { fact, asked });
  return {
    written: fill ? [before, fill(answer), after] : `${before}?${after}`,
    said: fill ? maths.saySolved(fact) : sayQuestion(i18n, { fact, asked }),
    length: `${before}?${after}`.length,
  };
}

/** A question within a line of text: in symbols, and in words for screen readers. */
export function inline({ fact }: Question<Sum>, { written, said, length }: Shown): VNode[] {
  return [
    <span
      {...MATHS}
      class={{ sum: true, equation: fact.operator === 'equation' }}
      style={{ '--_length': `${length}` }}
      aria-hidden="true"
    >
      {written}
    </span>,
    spoken(said),
  ];
}

/** A question with its answer, within a line of text. `marked` underlines the answer. */
export function solved(view: View, question: Question<Sum>, marked: boolean): VNode[] {
  return inline(
    question,
    show(view, question, answer => (marked ? <u>{answer}</u> : answer)),
  );
}
