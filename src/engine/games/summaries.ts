import type { Summarise } from '../definition/game-parts';
import { summariseBonds } from './bonds/analysis';
import { summariseTricks } from './mystery/analysis';
import type { GameName, Session, SessionFor } from './names';
import { summariseQuizzes } from './quiz/analysis';
import { summariseRaces } from './race/analysis';

const SUMMARIES = {
  'math-game': summariseBonds,
  'math-quiz': summariseQuizzes,
  'mathmatic-race': summariseRaces,
  'mystery-number': summariseTricks,
} satisfies { [Name in GameName]: Summarise<SessionFor<Name>> };

/** The key of each text that a summary can have. */
type LineKey = Exclude<ReturnType<(typeof SUMMARIES)[GameName]>[number], false>['text'];

/** The function that gives the opening lines of a game's analysis. */
export function summaryFor(game: GameName): Summarise<Session, LineKey> {
  return SUMMARIES[game] as Summarise<Session, LineKey>;
}
