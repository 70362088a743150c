// The parts of the engine that the simulation uses, as one module.
export { randomAt } from '../../src/engine/core/random';
export { answerText, EMPTY_MEMORY, practiceGame } from '../../src/engine/index';
export { pathItems } from '../../src/engine/practice/items';
export { stageAt } from '../../src/engine/practice/place';
export { STAGES } from '../../src/engine/practice/stages';
