import type { Icon } from '../../ui/frame/icons';

export const ANOTHER: Icon = ['swap', 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4'];
export const EYE: Icon = ['eye', 'M2 12q10-14 20 0-10 14-20 0zM12 11a1 1 0 1 0 .1 0'];
export const FLAG: Icon = ['flag', 'M5 22V3h15l-4 5.5 4 5.5H5'];
export const FULL_SCREEN: Icon = ['corners', 'M3 9V3h6m6 0h6v6m0 6v6h-6m-6 0H3v-6'];
export const PAUSE: Icon = ['bars', 'M8 5v14m8-14v14'];
