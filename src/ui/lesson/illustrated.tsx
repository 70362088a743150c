// `pictures`: the lesson's picture beside the open question, without its answer.
import { h, type VNode } from '@stencil/core';
import type { Feature } from '../../browser/feature';
import type { Listed } from '../../engine/questions/fact-set';
import { factStrategy } from '../../engine/questions/fact-strategy';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import type { BaseSession } from '../../engine/record/session';
import { readSetting } from '../../engine/settings/read-settings';
import { PICTURES } from '../../engine/settings/teaching';
import { MATHS, type Content } from '../frame/box';
import type { View } from '../frame/view';
import type * as AnyExplanation from './any-explanation';
import { illustrationOf } from './explanation';
import css from './illustrated.css';

/** What a game with typed answers knows about its questions. */
export interface Asking {
  readonly session: BaseSession;
  readonly listed: Listed;
}

/** The feature that draws the pictures of equations. It is passed in, so that `<math-game>` does not carry it. */
type AnyExplanations = Feature<typeof AnyExplanation>;

function illustration(view: View, { fact, asked }: Question<Sum>, any: AnyExplanations): VNode | null | undefined {
  if (fact.operator !== 'equation') return illustrationOf(view, factStrategy({ fact, asked }));
  // A question to count is its own picture, and a child would count the dots of a second one too.
  return fact.text.includes('count') ? null : view.use(any)?.illustrate(view, { fact, asked });
}

/**
 * A prompt, and with `pictures` the picture of its question, if it has one. With `teach` too, it starts loading the
 * lessons of any equations, so that they are there for the first miss.
 */
export function illustrated(
  view: View,
  { session, listed }: Asking,
  question: Question<Sum> | false,
  prompt: Content,
  any: AnyExplanations,
): Content {
  const isOn = readSetting(PICTURES, (view.element as { pictures?: unknown }).pictures);
  if ((isOn || (session.settings as { teach?: boolean }).teach) && listed?.some(line => line.operator === 'equation')) {
    view.use(any);
    view.useTexts('lessons');
  }
  if (!isOn) return prompt;
  view.styles.add(css);
  const picture = question && illustration(view, question, any);
  return (
    <div class={{ illustrated: true, beside: !!picture }} key="illustrated">
      {prompt}
      {picture && (
        <div class="illustration" key="illustration" {...MATHS}>
          {picture}
        </div>
      )}
    </div>
  );
}
