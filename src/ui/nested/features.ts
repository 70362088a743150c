import { Feature } from '../../browser/feature';

/** `<math-fact-map>`, for another element to show. */
export const FACT_MAP = new Feature(() => import('./fact-map'));

/** `<math-hand-in>`, for another element to show. */
export const HAND_IN = new Feature(() => import('./hand-in'));
