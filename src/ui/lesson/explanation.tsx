import { h, type VNode } from '@stencil/core';
import type { Problem } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import type { Strategy } from '../../engine/questions/strategy';
import { piecesOf } from '../../locales/questions';
import { MATHS, spoken, type Content } from '../frame/box';
import { picture, type TeachingView } from './pictures';
import type { View } from '../frame/view';

function sentenceOf({ words }: TeachingView, { name, numbers }: Strategy): string {
  const [a, b, c] = numbers;
  return words.text(`teach${name}`, { a, b, c, list: words.list(numbers.slice(1).map(words.number)) });
}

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

/** A strategy: its picture, its sentence and its steps. `marksAnswer` underlines the answer in the last step. */
export function explanation(view: TeachingView, strategy: Strategy, marksAnswer: boolean = true): VNode {
  const { steps } = strategy;
  return (
    <div part="explanation" class="explanation" key="explanation">
      {strategy.picture && <div {...MATHS}>{picture(view, strategy.picture)}</div>}
      <div>
        <p part="strategy" class="strategy">
          {sentenceOf(view, strategy)}
        </p>
        {steps.map((step, i) => (
          <p part="strategy-step" class="strategy-step">
            {solved(view, step, marksAnswer && i === steps.length - 1)}
          </p>
        ))}
      </div>
    </div>
  );
}

/** A strategy as sentences to read aloud. */
export function sayStrategy(view: TeachingView, strategy: Strategy): string {
  return [sentenceOf(view, strategy), ...strategy.steps.map(({ fact }) => `${view.maths.saySolved(fact)}.`)].join(' ');
}
