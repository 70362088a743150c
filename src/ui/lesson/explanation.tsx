import { h, type VNode } from '@stencil/core';
import type { Problem } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { strategyFor } from '../../engine/questions/strategy-for';
import { enExplanations } from '../../locales/english/explanations';
import { MATHS } from '../frame/box';
import type { View } from '../frame/view';
import css from './explanation.css';
import { picture } from './pictures';
import { solved } from '../game/sums';

/** How to work a question out. */
export interface Explanation {
  /** The strategy's picture, its sentence and its steps, with the answer underlined in the last. */
  readonly content: VNode;
  /** The same as sentences to read aloud. */
  readonly speech: string;
}

/** Explains a question by the strategy that teaches it. */
export function explain(gameView: View, question: Question<Problem>): Explanation {
  const view = gameView.extend(enExplanations, css);
  const { i18n, maths } = view;
  const strategy = strategyFor(question);
  const { name, numbers, steps } = strategy;
  const [a, b, c] = numbers;
  const sentence = i18n.text(`teach${name}`, { a, b, c, list: i18n.list(numbers.slice(1).map(i18n.number)) });
  const content = (
    <div part="explanation" class="explanation" key="explanation">
      {strategy.picture && <div {...MATHS}>{picture(view, strategy.picture)}</div>}
      <div>
        <p part="strategy" class="strategy">
          {sentence}
        </p>
        {steps.map((step, i) => (
          <p part="strategy-step" class="strategy-step">
            {solved(view, step, i === steps.length - 1)}
          </p>
        ))}
      </div>
    </div>
  );
  return { content, speech: [sentence, ...steps.map(({ fact }) => `${maths.saySolved(fact)}.`)].join(' ') };
}
