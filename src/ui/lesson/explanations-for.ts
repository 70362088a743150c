import { Feature } from '../../browser/feature';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';
import type { Explanation } from './explanation';
import { EXPLANATIONS } from './feature';
import type { Asking } from './illustrated';

/** The lessons of questions beyond two-number facts. */
export const ANY_EXPLANATIONS = new Feature(() => import('./any-explanation'));

/** Explains a question of a game with typed answers. Undefined until the code for its kind has loaded. */
export function explainTyped(view: View, { fact, asked }: Question<Sum>): Explanation | undefined {
  return fact.operator === 'equation'
    ? view.use(ANY_EXPLANATIONS)?.explain(view, { fact, asked })
    : view.use(EXPLANATIONS)?.explain(view, { fact, asked });
}

/** A prompt with what `pictures` adds to it. `question` is false between two questions. */
export function withPicture(view: View, state: Asking, question: Question<Sum> | false, prompt: Content): Content {
  return EXPLANATIONS.module?.illustrated(view, state, question, prompt, ANY_EXPLANATIONS) ?? prompt;
}
