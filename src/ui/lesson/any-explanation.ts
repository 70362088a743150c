// Explains any question. It is apart from the facts' explanations, which need neither the notation nor the topics.
import type { VNode } from '@stencil/core';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { strategyFor } from '../../engine/topics/lessons/strategy-for';
import type { View } from '../frame/view';
import { explanationOf, illustrationOf, type Explanation, type MoreLessons } from './explanation';

const MORE: MoreLessons<never> = { english: {}, drawings: {} };

/** Explains a question by the strategy that teaches it. */
export function explain(view: View, question: Question<Sum>): Explanation {
  return explanationOf(view, strategyFor(question), MORE);
}

/** The picture of a question, without its answer. */
export function illustrate(view: View, question: Question<Sum>): VNode | null {
  return illustrationOf(view, strategyFor(question), MORE);
}
