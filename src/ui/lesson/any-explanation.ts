// Explains any question. It is apart from the facts' explanations, which need neither the notation nor the topics.
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { strategyFor } from '../../engine/topics/lessons/strategy-for';
import type { View } from '../frame/view';
import { explanationOf, type Explanation } from './explanation';

/** Explains a question by the strategy that teaches it. */
export function explain(view: View, question: Question<Sum>): Explanation {
  return explanationOf(view, strategyFor(question), question.fact.operator === 'equation');
}
