import type { RecordShape } from '../definition/game-parts';
import { BOND_RECORD } from './bonds/record';
import { MYSTERY_RECORD } from './mystery/record';
import type { GameName, Session, SessionFor } from './names';
import { QUIZ_RECORD } from './quiz/record';
import { RACE_RECORD } from './race/record';

const RECORD_SHAPES: { readonly [Name in GameName]: RecordShape<SessionFor<Name>> } = {
  'math-game': BOND_RECORD,
  'math-quiz': QUIZ_RECORD,
  'mathmatic-race': RACE_RECORD,
  'mystery-number': MYSTERY_RECORD,
};

/** How a game's stored records are checked. */
export function recordShapeFor(game: GameName): RecordShape<Session> {
  return RECORD_SHAPES[game] as RecordShape<Session>;
}
