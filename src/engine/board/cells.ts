// A cell is one question's place on the board, as one number.
import { MAX_PANELS, type BoardRules } from './settings';

/** The topics of each level. A board without topics, or with a teacher's list in their place, has the one level null. */
export function levelsIn({ topics, facts }: BoardRules): readonly (readonly string[] | null)[] {
  return (!facts && topics) || [null];
}

/** How many panels a board has. */
export function panelCount(rules: BoardRules): number {
  return Math.max(rules.panels, levelsIn(rules).length);
}

/** The cell of a panel at a question's index. Both count from 0. */
export function cellAt(index: number, panel: number): number {
  return index * MAX_PANELS + panel;
}

/** The index and the panel of a cell. */
export function placeOf(cell: number): { index: number; panel: number } {
  return { index: Math.floor(cell / MAX_PANELS), panel: cell % MAX_PANELS };
}
