import { Feature } from '../../browser/feature';

/** What every game needs only at its end, or after a mistake in the page. It starts loading with the first question. */
export const DEFERRED = new Feature(() => import('./deferred'));
