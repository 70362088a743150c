import { questionFromId } from '../../../src/engine/questions/notation/question-from-id';
import { cachedByText } from './cached';

/** The question that an LMS's id names. Each is read once, since an equation has to be solved. */
export const questionWithId = cachedByText(questionFromId);
