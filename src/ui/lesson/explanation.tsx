import { h, type VNode } from '@stencil/core';
import { pageLang } from '../../browser/nearest-lang';
import { factStrategy } from '../../engine/questions/fact-strategy';
import type { Operator, Problem } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import type { Strategy } from '../../engine/questions/strategy';
import { enExplanations } from '../../locales/english/explanations';
import type { English } from '../../locales/message';
import { MATHS } from '../frame/box';
import type { Css } from '../frame/styles';
import type { View } from '../frame/view';
import { show, solved } from '../game/sums';
import huesCss from '../hues/hues.css';
import css from './explanation.css';
import { penFor, type LessonTexts, type Pen } from './pictures/pen';
import { picture, type Drawings } from './pictures/picture';
import picturesCss from './pictures/pictures.css';

/** How to work a question out. */
export interface Explanation {
  /** The strategy's picture, its sentence and its steps, with the answer underlined in the last. */
  readonly content: VNode;
  /** The same as sentences to read aloud. */
  readonly speech: string;
  /** Whether it is only the question with its answer. */
  readonly isOneStep: boolean;
  /** The pieces of `content`, for a view that lays them out itself. */
  readonly picture: VNode | null;
  readonly sentence: string;
  readonly steps: Strategy['steps'];
}

/** What the lessons of equations add to those of facts. It is passed in, so that a game with only facts lacks it. */
export interface MoreLessons<Key extends string> {
  /** The sentence `teach<Name>` of each further strategy, and the texts of the further pictures. */
  readonly english: English<Key>;
  readonly drawings?: Drawings<Key>;
  readonly css?: Css;
  /** The operation of the question's topic. */
  readonly operator?: Operator;
}

/** Adds the lessons' texts and styles to a view, and gives a pen that has those texts. */
function penOf<Key extends string>(view: View, isUnsolved: boolean, more?: MoreLessons<Key>): Pen<Key> {
  view.extend(enExplanations, css).styles.add(picturesCss);
  view.styles.add(huesCss);
  if (more) view.extend(more.english, more.css);
  const lang = pageLang(view.element.host);
  return penFor(view.i18n as LessonTexts, view.maths, lang, isUnsolved) as Pen<Key>;
}

/** A strategy's picture, in the hue of its operation. The last step is the question itself. */
function pictureOf<Key extends string>(pen: Pen<Key>, strategy: Strategy, more?: MoreLessons<Key>): VNode | null {
  const operator = more?.operator ?? strategy.steps[strategy.steps.length - 1]?.fact.operator;
  return strategy.picture && picture(pen, strategy.picture, more?.drawings, operator);
}

/** Explains a two-number fact by the strategy that teaches it. */
export function explain(view: View, question: Question<Problem>): Explanation {
  return explanationOf(view, factStrategy(question));
}

/** A strategy's picture without its answer, to stand with the open question. */
export function illustrationOf<Key extends string>(
  view: View,
  strategy: Strategy,
  more?: MoreLessons<Key>,
): VNode | null {
  return pictureOf(penOf(view, true, more), strategy, more);
}

/** Draws and words a strategy. */
export function explanationOf<Key extends string>(
  view: View,
  strategy: Strategy,
  more?: MoreLessons<Key>,
): Explanation {
  const pen = penOf(view, false, more);
  const { i18n } = pen;
  const { name, steps } = strategy;
  // Drawing an equation adds the English for its sentence, so the steps come first.
  const said = steps.map(step => `${show(view, step, answer => answer).said}.`);
  const numbers = strategy.numbers.map(pen.number);
  const [a, b, c] = numbers;
  const isBare = name === 'Steps' && steps.length === 1;
  const sentence = isBare ? '' : i18n.text(`teach${name}` as Key, { a, b, c, list: i18n.list(numbers.slice(1)) });
  const drawn = pictureOf(pen, strategy, more);
  const content = (
    <div
      part="explanation"
      class={{ explanation: true, steps: !strategy.picture, 'many-steps': !!strategy.picture && steps.length > 4 }}
      key="explanation"
    >
      {drawn && <div {...MATHS}>{drawn}</div>}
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
  const speech = [sentence, ...said].join(' ').trim();
  return { content, isOneStep: isBare && !drawn, speech, picture: drawn, sentence, steps };
}
