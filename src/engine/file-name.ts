import type { Session } from './session';

const LONGEST_PIECE = 40;

/** Text as part of a file name that every system takes. Letters of any script stay. */
export function fileNamePiece(text: string): string {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  return [...safe].slice(0, LONGEST_PIECE).join('').replace(/^-|-$/g, '');
}

/** The name of a results file: the player and the seed, where all its records share them. */
export function resultsFileName(sessions: readonly Session[]): string {
  const shared = (['player', 'seed'] as const).map(key => {
    const [first = '', ...others] = new Set(sessions.map(session => session[key]));
    return others.length > 0 ? '' : fileNamePiece(first);
  });
  return `${shared.filter(Boolean).join('-') || 'results'}.json`;
}
