import type { Icon } from '../frame/icons';

/** The button that opens a lesson. */
export const BULB: Icon = ['bulb', 'M9 17c0-3-4-4-4-8a7 7 0 0 1 14 0c0 4-4 5-4 8zm1 5h4'];
