// What `<mathmatic-race>` loads for `adaptive` and `remember`.
import { typedQuestion } from '../../engine/questions/question';
import { FactMemory, type RememberingElement } from '../../ui/memory/fact-memory';

export { adaptiveRace as adapt } from '../../engine/games/race/adaptive';

/** Makes an element's fact memory. */
export function createMemory(element: RememberingElement): FactMemory {
  return new FactMemory(element, typedQuestion);
}
