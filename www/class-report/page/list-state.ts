/** The page's state while a class list is entered. */
export interface ListState {
  /** While the teacher types in the class list: its text when they began. */
  readonly listBeforeEdit: string | null;
}

/** That state while the list is as stored. */
export const LIST_AS_STORED: ListState = { listBeforeEdit: null };
