import { Feature } from '../../browser/feature';

/** What draws and says questions beyond two-number facts. A page with only those never loads it. */
export const EQUATIONS = new Feature(() => import('./equations'));
