import { problemsIn } from '../questions/fact-list';
import type { Listed } from '../questions/fact-set';

/** How a game reads a teacher's list. */
export interface ListReader {
  /** A table of settings whose `facts` refuses what this reader cannot play. */
  readonly checking: <Table extends object>(table: Table) => Table;
  /** The questions of a list that has passed that check, or null for empty text. */
  readonly questionsIn: (list: string) => Listed;
}

/** Plays lists of two-number facts, and must be given no other. `ANY_LIST` plays them all. */
export const FACT_LIST: ListReader = { checking: table => table, questionsIn: problemsIn };
