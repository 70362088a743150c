import type { Session } from '../../../src/engine/games/names';
import type { MoodleResult } from '../../../src/storage/class/class-result';
import type { Entries } from '../../../src/storage/class/markbook';

/** One thing that a file or a pasted text holds. */
export type Item = (
  | { readonly session: Session; readonly fromCode: boolean; readonly codeId?: string }
  | { readonly moodleRows: readonly MoodleResult[] }
  | { readonly savedClass: ClassFileContent }
  /** Why something could not be read. */
  | { readonly cause: string; readonly code?: UnreadCode }
  /** What the teacher should know about something that was read. */
  | { readonly advice: string }
  /** Only reports progress, during a long piece of work. */
  | { readonly done: number }
) & {
  /** In a list, the share of it that is read with this item. */
  readonly done?: number;
};

/** An item, and the file that it is from. `source` tells apart files whose names are the same. */
export type SourcedItem = Item & { readonly source: { readonly file: string } };

/** A result code that is damaged, or has parts missing. */
export interface UnreadCode {
  readonly id: string;
  /** What it is called in a message. */
  readonly name: string;
  /** The text of its whole parts, for when the others come. */
  readonly parts: string;
}

/** The content of a class file. */
export interface ClassFileContent extends Entries {
  readonly id: string;
}

/** Whether an item brings results. */
export function isRead(item: Item): boolean {
  return 'session' in item || 'moodleRows' in item || 'savedClass' in item;
}

/** The code that an item says is not whole. */
export function unreadCodeOf(item: Item): UnreadCode | undefined {
  return 'cause' in item ? item.code : undefined;
}
