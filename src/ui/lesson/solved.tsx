import { h } from '@stencil/core';
import type { Problem } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { piecesOf } from '../../locales/questions';
import { MATHS, spoken, type Content } from '../frame/box';
import type { View } from '../frame/view';

/** A question's whole fact, seen in signs and heard in words. `marked` underlines the number that it asks for. */
export function solved({ words, maths }: View, question: Question<Problem>, marked: boolean): Content {
  const [before, answer, after] = piecesOf(words, maths, question);
  return [
    <span {...MATHS} class="sum" aria-hidden="true">
      {before}
      {marked ? <u>{answer}</u> : answer}
      {after}
    </span>,
    spoken(maths.saySolved(question.fact)),
  ];
}
