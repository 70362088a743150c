// A cell is one question's place on the board, as one number.
import { MAX_PANELS, type BoardRules } from './settings';

/** How many panels a board has. */
export function panelCount({ panels, topics, facts }: BoardRules): number {
  return Math.max(panels, (!facts && topics?.length) || 1);
}

/** The cell of a panel at a question's index. Both count from 0. */
export function cellAt(index: number, panel: number): number {
  return index * MAX_PANELS + panel;
}

/** The index and the panel of a cell. */
export function placeOf(cell: number): { index: number; panel: number } {
  return { index: Math.floor(cell / MAX_PANELS), panel: cell % MAX_PANELS };
}
