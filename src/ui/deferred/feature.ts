import { Feature } from '../../browser/feature';

/** The result screen and the error messages. It starts loading with the first question. */
export const DEFERRED = new Feature(() => import('./deferred'));
