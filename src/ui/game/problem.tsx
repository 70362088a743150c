import { h, type VNode } from '@stencil/core';
import type { Sum } from '../../engine/questions/facts';
import { isPlainFact, typedQuestion, type Question } from '../../engine/questions/question';
import type { Listed } from '../../engine/questions/fact-set';
import { MATHS, spoken } from '../frame/box';
import type { View } from '../frame/view';
import { lastMark, QUESTION_ID } from './screen';
import { show, solved } from './sums';

/**
 * The open question, and its words. Where a game only ever asks for the results of facts, `= ?` is left out. `hasGaps`
 * says that its settings ask for other numbers.
 */
export function problem(
  view: View,
  question: Question<Sum>,
  key: string | number,
  listed: Listed,
  hasGaps: boolean = false,
): { content: VNode[]; said: string } {
  const isEquation = question.fact.operator === 'equation';
  const isWhole = hasGaps || isEquation || listed?.some(line => !isPlainFact(line));
  const shown = show(view, question);
  const bare = view.maths.write(question.fact);
  const { written, length } = isWhole ? shown : { written: bare, length: bare.length };
  const content = [
    <p
      part="prompt"
      class={{ problem: true, equation: isEquation }}
      key="problem"
      {...MATHS}
      aria-hidden="true"
      style={{ '--_length': `${length}` }}
    >
      {written}
    </p>,
    spoken(shown.said, { key, id: QUESTION_ID }),
  ];
  return { content, said: shown.said };
}

/** The mark for the last typed answer, with its question solved. */
export function lastTypedMark(view: View, session: Parameters<typeof lastMark>[1], brief: boolean): VNode {
  return lastMark(view, session, brief, attempt => solved(view, typedQuestion(attempt), false));
}
