import { h, type VNode } from '@stencil/core';
import type { Problem } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { piecesOf } from '../../locales/questions';
import { MATHS, spoken, type Content } from '../frame/box';
import type { View } from '../frame/view';
import { QUESTION_ID } from './screen';

/**
 * A question's whole fact in symbols, and in words for screen readers. `marked` underlines the number that it asks for.
 */
export function solved({ i18n, maths }: View, question: Question<Problem>, marked: boolean): Content {
  const [before, answer, after] = piecesOf(i18n, maths, question);
  return [
    <span {...MATHS} class="sum" aria-hidden="true">
      {before}
      {marked ? <u>{answer}</u> : answer}
      {after}
    </span>,
    spoken(maths.saySolved(question.fact)),
  ];
}

/** A sum to answer, in symbols, and in words for screen readers. */
export function problem(written: string, said: string, key: string | number): VNode[] {
  return [
    <p
      part="prompt"
      class="problem"
      key="problem"
      {...MATHS}
      aria-hidden="true"
      style={{ '--_length': `${written.length}` }}
    >
      {written}
    </p>,
    spoken(said, { key, id: QUESTION_ID }),
  ];
}
