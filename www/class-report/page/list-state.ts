import type { ListFile } from '../class-list/list-file';
import type { ListReading } from '../class-list/read-list';

/** The list that was last pasted or opened. Only its names are stored: the rest lasts while it is on screen. */
export interface ListSource {
  readonly reading: ListReading;
  readonly file?: ListFile;
  /** The index among the file's lists of the one that is read. */
  readonly sheet?: number;
  /** Whether the teacher has changed the first guess. */
  readonly isChanged?: boolean;
}

/** The page's state while a class list is entered. */
export interface ListState {
  /** While the teacher types in the class list: its text when they began. */
  readonly listBeforeEdit: string | null;
  /** The list's source, with the names that it last gave. Reading it again replaces those. */
  readonly listSource: (ListSource & { readonly names: readonly string[] }) | null;
  /** Why a list was refused. */
  readonly listFault: string;
  /** Whether a file is being dragged over the list's panel. */
  readonly isOverList: boolean;
}

/** That state while the list is as stored. */
export const LIST_AS_STORED: ListState = { listBeforeEdit: null, listSource: null, listFault: '', isOverList: false };
