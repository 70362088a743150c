import { answerText, questionText } from '../../src/engine';

/** A question in the plain form, with its answer in the gap. */
export const solvedText = question => questionText(question).replace(/\?( r \?)?/, answerText(question));
