import { fileNamePiece } from '../core/file-names';
import type { Session } from '../games/names';

/** The name of a results file: the player and the seed, where all its records share them. */
export function resultsFileName(sessions: readonly Session[]): string {
  const shared = (['player', 'seed'] as const).map(key => {
    const [first = '', ...others] = new Set(sessions.map(session => session[key]));
    return others.length > 0 ? '' : fileNamePiece(first);
  });
  return `${shared.filter(Boolean).join('-') || 'results'}.json`;
}
