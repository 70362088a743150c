import { Feature } from '../../browser/feature';

/** The strategies and pictures of `teach` and `pictures`. Until they load, a lesson only gives the answer. */
export const EXPLANATIONS = new Feature(() => import('./fact-explanation'));
