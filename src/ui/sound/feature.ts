import { Feature } from '../../browser/feature';

/** The sounds of `sound`, and the mute button. */
export const SOUNDS = new Feature(() => import('./sound-player'));
