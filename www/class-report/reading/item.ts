import type { Session } from '../../../src/engine/games/lookup';
import type { MoodleResult } from '../../../src/storage/class/class-result';
import type { Entries } from '../../../src/storage/class/markbook';

/** One thing that a file or a pasted text holds. */
export type Item = (
  | { readonly session: Session; readonly fromCode: boolean }
  | { readonly moodleRows: readonly MoodleResult[] }
  | { readonly savedClass: SavedClass }
  /** Why something could not be read. */
  | { readonly cause: string }
  /** What the teacher should know about something that was read. */
  | { readonly advice: string }
  /** Nothing yet: a long piece of work is going on. */
  | { readonly done: number }
) & {
  /** In a list, the share of it that is read with this item. */
  readonly done?: number;
};

/** The content of a class file. */
export interface SavedClass extends Entries {
  readonly id: string;
}
