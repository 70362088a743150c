// The interface to the practice page's part for grown-ups. That is a separate script, so a child does not wait for it.

/** The script. */
export const GROWN_UPS_FILE = 'practice-grown-ups.js';

/** What the script gives the page. */
export interface GrownUps {
  /** The screen for grown-ups, or one of its questions. */
  view(): unknown;
  /** A line for each child who was erased in this tab, with an Undo button. */
  undoLines(): unknown;
  /** Whether a reload would make it impossible to restore someone. */
  hasUnsaved(): boolean;
  /** Downloads the current child's progress as a file, or everyone's when no child is chosen. */
  saveProgress(): Promise<void>;
  /** Adds the children in a file to the device, or says what is wrong with it. */
  openFile(file: File): Promise<void>;
}

/** Where the script puts its one function, which takes the page. */
export const grownUpsScript = globalThis as { mathGameGrownUps?(page: object): GrownUps };
