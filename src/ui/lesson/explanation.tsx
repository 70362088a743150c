import { h, type VNode } from '@stencil/core';
import { factStrategy } from '../../engine/questions/fact-strategy';
import type { Problem } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import type { Strategy } from '../../engine/questions/strategy';
import type { EquationKey } from '../../locales/english/equations';
import { enExplanations } from '../../locales/english/explanations';
import { MATHS } from '../frame/box';
import type { View } from '../frame/view';
import css from './explanation.css';
import { picture } from './pictures';
import { show, solved } from '../game/sums';

/** How to work a question out. */
export interface Explanation {
  /** The strategy's picture, its sentence and its steps, with the answer underlined in the last. */
  readonly content: VNode;
  /** The same as sentences to read aloud. */
  readonly speech: string;
  /** Whether it is only the question with its answer. */
  readonly isOneStep: boolean;
}

/** Explains a two-number fact by the strategy that teaches it. */
export function explain(view: View, question: Question<Problem>): Explanation {
  return explanationOf(view, factStrategy(question), false);
}

/** Draws and words a strategy. */
export function explanationOf(gameView: View, strategy: Strategy, isEquation: boolean): Explanation {
  const view = gameView.extend(enExplanations, css) as View<keyof typeof enExplanations | EquationKey>;
  const { i18n } = view;
  const { name, numbers, steps } = strategy;
  // Drawing an equation adds the English for its sentence, so the steps come first.
  const said = steps.map(step => `${show(view, step, answer => answer).said}.`);
  const [a, b, c] = numbers;
  const isOneStep = name === 'Steps' && steps.length === 1;
  const sentence = isOneStep
    ? ''
    : i18n.text(`teach${name}`, { a, b, c, list: i18n.list(numbers.slice(1).map(i18n.number)) });
  const content = (
    <div part="explanation" class={{ explanation: true, steps: isEquation }} key="explanation">
      {strategy.picture && <div {...MATHS}>{picture(view, strategy.picture)}</div>}
      <div>
        {sentence && (
          <p part="strategy" class="strategy">
            {sentence}
          </p>
        )}
        {steps.map((step, i) => (
          <p part="strategy-step" class="strategy-step">
            {solved(view, step, i === steps.length - 1)}
          </p>
        ))}
      </div>
    </div>
  );
  return { content, isOneStep, speech: [sentence, ...said].join(' ').trim() };
}
