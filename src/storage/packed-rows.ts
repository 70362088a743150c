// Attempts as text for suspend data, about a seventh of their size in JSON. The layout is part of `mge1`:
// `~` between attempts, `_` between the numbers of one, each number in base 36, and nothing for a null.
import type { Attempt, GameName } from '../engine/games/names';
import { isGameName } from '../engine/games/all-names';
import { packingFor } from '../engine/games/packing';

/** Writes a record's attempts. A game that does not pack them gives empty text. */
export function writeRows(game: GameName, attempts: readonly Attempt[]): string {
  const packing = packingFor(game);
  const rows = packing ? attempts.map(packing.pack) : [];
  return rows.map(row => row.map(value => value?.toString(36)).join('_')).join('~');
}

/** The reverse of {@link writeRows}. Bad text gives attempts that `readSession` refuses. */
export function readRows(game: unknown, text: string): Attempt[] {
  const packing = isGameName(game) && packingFor(game);
  if (!packing || !text) return [];
  return text.split('~').map(row => packing.unpack(row.split('_').map(value => (value ? parseInt(value, 36) : null))));
}
