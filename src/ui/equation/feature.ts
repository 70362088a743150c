import { Feature } from '../../browser/feature';

/** All that concerns questions beyond two-number facts. A page with only those never loads it. */
export const EQUATIONS = new Feature(() => import('./equations'));
