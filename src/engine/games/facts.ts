import type { Facts } from '../definition/game-parts';
import { TYPED_FACTS } from '../definition/typed-summary';
import { BOND_FACTS } from './bonds/analysis';
import type { GameName, Session, SessionFor } from './names';

const FACTS_ASKED = {
  'math-game': BOND_FACTS,
  'math-quiz': TYPED_FACTS,
  'mathmatic-race': TYPED_FACTS,
  'mystery-number': null,
} satisfies { [Name in GameName]: Facts<SessionFor<Name>> | null };

/** The name of a game that practises facts. */
export type GameWithFacts = { [Name in GameName]: (typeof FACTS_ASKED)[Name] extends null ? never : Name }[GameName];

/** Which facts a game practises, or null when it practises none. */
export function factsAskedBy(game: GameName): Facts<Session> | null {
  return FACTS_ASKED[game] as Facts<Session> | null;
}
