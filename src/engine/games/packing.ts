import type { CodePacking, Packing } from '../definition/game-parts';
import { TYPED_CODE_PACKING, TYPED_PACKING } from '../definition/typed-packing';
import { BOND_PACKING } from './bonds/results';
import { MYSTERY_CODE_PACKING } from './mystery/results';
import type { Attempt, GameName, SessionFor } from './names';

type AttemptIn<Name extends GameName> = SessionFor<Name>['attempts'][number];

const PACKINGS: { readonly [Name in GameName]: Packing<AttemptIn<Name>> | null } = {
  'math-game': BOND_PACKING,
  'math-quiz': TYPED_PACKING,
  'mathmatic-race': TYPED_PACKING,
  'mystery-number': null,
};

const CODE_PACKINGS: { readonly [Name in GameName]: CodePacking<AttemptIn<Name>> } = {
  'math-game': BOND_PACKING,
  'math-quiz': TYPED_CODE_PACKING,
  'mathmatic-race': TYPED_CODE_PACKING,
  'mystery-number': MYSTERY_CODE_PACKING,
};

/** How a game's attempts are packed in suspend data and the site's storage. Null stores them as JSON. */
export function packingFor(game: GameName): Packing<Attempt> | null {
  return PACKINGS[game] as Packing<Attempt> | null;
}

/** How a game's attempts are packed in a result code. */
export function codePackingFor(game: GameName): CodePacking<Attempt> {
  return CODE_PACKINGS[game] as CodePacking<Attempt>;
}
