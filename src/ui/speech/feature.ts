import { Feature } from '../../browser/feature';

/** The voice of `speak`. */
export const SPEECH = new Feature(() => import('./speaker'));
