import type { Icon } from './icons';

/** The last step or screen. */
export const BACK: Icon = ['backward', 'M20 12H4m7-7-7 7 7 7'];

/** The next step or screen. */
export const NEXT: Icon = ['forward', 'M4 12h16m-7-7 7 7-7 7'];
