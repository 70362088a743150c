import type { Sum } from '../questions/facts';
import { answerTo, typedQuestion, type Question } from '../questions/question';
import { deal } from './deal';
import type { TopicEntry } from './topic';

/** A question that shows what a topic asks: one of its first form, with an answer of middling size. */
export function exampleOf(topic: TopicEntry): Question<Sum> {
  const questions = deal([{ ...topic, forms: topic.forms.slice(0, 1) }], 'medium', 'example', 9).map(typedQuestion);
  return questions.sort((a, b) => answerTo(a) - answerTo(b))[5];
}
