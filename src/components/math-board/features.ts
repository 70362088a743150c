import { Feature } from '../../browser/feature';

/** The lessons and their pictures. */
export const LESSONS = new Feature(() => import('./lesson-screen'));

/** The last screen, with the worksheet and the QR code. */
export const ENDING = new Feature(() => import('./end-screen'));
