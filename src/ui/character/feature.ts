import { Feature } from '../../browser/feature';

/** The character's other poses, the burst and the notice of a run. It starts loading with the first question. */
export const CHEERS = new Feature(() => import('./cheers'));
