import { Feature } from '../../browser/feature';

/** The result screen, the checks of a record, the error messages, the scroll cues and the timer's ring. It starts loading with the first question. */
export const DEFERRED = new Feature(() => import('./deferred'));
