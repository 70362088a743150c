import { isCount, isFields, isText } from '../engine/core/shape';
import { TextStore } from './text-store';
import { readVersioned } from './versioned';

/** What a teacher last put on the board. */
export interface BoardChoice {
  /** The school year whose topics were on show. */
  readonly year: number;
  /** The parameters of the board's address. */
  readonly params: Readonly<Record<string, string>>;
}

const FORMAT = 'math-game-board';

const storage = new TextStore('localStorage');

/** The last choice on this device, if there is one. */
export function loadBoardChoice(): BoardChoice | undefined {
  const read = readVersioned<BoardChoice>(storage.get(FORMAT), FORMAT, {
    year: isCount,
    params: value => isFields(value) && Object.values(value).every(isText),
  });
  return read.ok ? read.value : undefined;
}

/** Remembers a choice for the next visit. */
export function saveBoardChoice(choice: BoardChoice): void {
  storage.set(FORMAT, JSON.stringify({ format: FORMAT, version: 1, ...choice }));
}
