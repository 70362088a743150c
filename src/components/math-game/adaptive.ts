// What `<math-game>` loads for `adaptive` and `remember`.
import { bondQuestion } from '../../engine/games/bonds/picks';
import { FactMemory, type RememberingElement } from '../../ui/memory/fact-memory';

export { adaptiveBonds as adapt } from '../../engine/games/bonds/adaptive';

/** Makes an element's fact memory. */
export function createMemory(element: RememberingElement): FactMemory {
  return new FactMemory(element, bondQuestion);
}
