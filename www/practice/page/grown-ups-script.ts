// What the practice page knows of its part for grown-ups. That is a script of its own, so a child does not wait for it.

/** The script. */
export const GROWN_UPS_FILE = 'practice-grown-ups.js';

/** What the script gives the page. */
export interface GrownUps {
  /** The screen for grown-ups, or one of its questions. */
  view(): unknown;
  /** A line for each child who was erased in this tab, with the way to bring them back. */
  undoLines(): unknown;
  /** Whether a reload would end the chance to bring someone back. */
  hasUnsaved(): boolean;
  /** Offers the holder's progress as a file, or everyone's when nobody holds the device. */
  saveProgress(): Promise<void>;
  /** Adds the children in a file to the device, or says what is wrong with it. */
  openFile(file: File): Promise<void>;
}

/** Where the script puts its one function, which takes the page. */
export const grownUpsScript = globalThis as { mathGameGrownUps?(page: object): GrownUps };
