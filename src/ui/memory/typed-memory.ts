// What the games with typed answers share of adaptive play.
import { typedQuestion } from '../../engine/questions/question';
import type { MixOf, TopicChoice } from '../../engine/topics/mix';
import { TOPICS } from '../equation/questions';
import { FactMemory, type RememberingElement } from './fact-memory';

/** The topics of some settings. A game that has any does not begin until they have loaded. */
export const loadedMixOf: MixOf = settings => TOPICS.module?.mixOf(settings) ?? null;

/** Makes an element's fact memory. */
export function createMemory(element: RememberingElement): FactMemory {
  return new FactMemory(element, typedQuestion, ({ settings }) => loadedMixOf(settings as TopicChoice));
}
