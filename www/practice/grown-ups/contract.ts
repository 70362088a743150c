// What the practice page knows of its part for grown-ups. That is a script of its own, so a child does not wait for it.
import type { PracticePage } from '../page/practice-page';

/** The script. */
export const GROWN_UPS_FILE = 'practice-grown-ups.js';

/** What the script gives the page. */
export interface GrownUps {
  /** The screen for grown-ups, or one of its questions. */
  view(page: PracticePage): unknown;
  /** A line for each child who was erased in this tab, with the way to bring them back. */
  undoLines(page: PracticePage): unknown;
  /** Whether a reload would end the chance to bring someone back. */
  hasUnsaved(): boolean;
  /** Offers the holder's progress as a file, or everyone's when nobody holds the device. */
  saveProgress(page: PracticePage): Promise<void>;
  /** Adds the children in a file to the device, or says what is wrong with it. */
  openFile(page: PracticePage, file: File): Promise<void>;
}

/** Where the script puts itself. */
export const grownUpsScript = globalThis as { mathGameGrownUps?: GrownUps };
