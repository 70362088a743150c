// Explains any question. It is apart from the facts' explanations, which need neither the notation nor the topics.
import type { VNode } from '@stencil/core';
import { OPERATORS, type Operator, type Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { questionText } from '../../engine/questions/question-text';
import { strategyFor } from '../../engine/topics/lessons/strategy-for';
import { operatorOf } from '../../engine/topics/operator';
import { topicOf } from '../../engine/topics/topics';
import { enEquations } from '../../locales/english/equations';
import { enLessons } from '../../locales/english/lessons';
import type { View } from '../frame/view';
import css from './any-explanation.css';
import { EQUATION_DRAWINGS } from './equation-pictures/drawings';
import { explanationOf, illustrationOf, type Explanation, type MoreLessons } from './explanation';

const SIGNS: Readonly<Record<Operator, string>> = { add: ' + ', subtract: ' − ', multiply: ' × ', divide: ' ÷ ' };

/** The operation of a question's topic, or else the only one whose sign it has. */
function operatorIn(question: Question<Sum>): Operator | undefined {
  const topic = topicOf(question);
  const signed = OPERATORS.filter(operator => questionText(question).includes(SIGNS[operator]));
  return (topic && operatorOf(topic)) ?? (signed.length === 1 ? signed[0] : undefined);
}

/** What equations add to the facts' lessons. It also asks for their texts in the view's language. */
function moreFor(view: View, question: Question<Sum>): MoreLessons<keyof typeof enLessons> {
  view.useTexts('lessons');
  return {
    english: { ...enEquations, ...enLessons },
    drawings: EQUATION_DRAWINGS,
    css,
    operator: operatorIn(question),
  };
}

/** Explains a question by the strategy that teaches it. */
export function explain(view: View, question: Question<Sum>): Explanation {
  return explanationOf(view, strategyFor(question), moreFor(view, question));
}

/** The picture of a question, without its answer. */
export function illustrate(view: View, question: Question<Sum>): VNode | null {
  return illustrationOf(view, strategyFor(question), moreFor(view, question));
}
