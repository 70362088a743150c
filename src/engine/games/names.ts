// The games and their records. Each other file in this folder is a registry of one concern of every game,
// so a script carries only the concerns that it imports.
import type { BondSession } from './bonds/record';
import type { MysterySession } from './mystery/record';
import type { QuizSession } from './quiz/record';
import type { RaceSession } from './race/record';

/** The record of any game: plain JSON, from which analysis, resume and reports are all made. */
export type Session = BondSession | QuizSession | RaceSession | MysterySession;

/** A game's name, which is also its tag. Later releases may add names. */
export type GameName = Session['game'];

/** The record of the game with a name. */
export type SessionFor<Name extends GameName> = Extract<Session, { game: Name }>;

/** One answer in any game. */
export type Attempt = Session['attempts'][number];

/** The key of each game's title among the texts. */
export const TITLE_KEYS = {
  'math-game': 'bondTitle',
  'math-quiz': 'quizTitle',
  'mathmatic-race': 'raceTitle',
  'mystery-number': 'mysteryTitle',
} as const satisfies Record<GameName, string>;

/** The key of any game's title. */
export type TitleKey = (typeof TITLE_KEYS)[GameName];
