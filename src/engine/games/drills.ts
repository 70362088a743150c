import type { DrillRecord } from '../record/drill';
import { bondDrill } from './bonds/drill';
import type { GameName, Session, SessionFor } from './names';
import { quizDrill } from './quiz/drill';
import { raceDrill } from './race/drill';

const DRILLS: { readonly [Name in GameName]?: DrillRecord<SessionFor<Name>> } = {
  'math-game': bondDrill,
  'math-quiz': quizDrill,
  'mathmatic-race': raceDrill,
};

/** What makes the record of a game's drill of mistakes. Undefined for a game that has no drill. */
export function drillFor(game: GameName): DrillRecord<Session> | undefined {
  return DRILLS[game] as DrillRecord<Session> | undefined;
}
