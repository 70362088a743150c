// A file of only re-exports would be merged with the code that other features share: see `browser/feature.ts`.
import * as typeset from './typeset';

/** Draw and say a question, and its answer. */
export const { showAnswer, showQuestion } = typeset;
