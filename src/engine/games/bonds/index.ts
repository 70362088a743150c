import type { GameDefinition } from '../../definition/game-definition';
import { BOND_FACTS, summariseBonds } from './analysis';
import { bondGame, type BondMove, type BondState } from './moves';
import { BOND_RECORD } from './record';
import { BOND_LMS, BOND_MARKING, BOND_PACKING } from './results';
import { BOND_SETTINGS } from './settings';

/** `<math-game>`: pick two numbers that add up to the Puzzle Number. */
export const bonds = {
  name: 'math-game',
  title: 'bondTitle',
  settings: BOND_SETTINGS,
  settingsCheck: null,
  record: BOND_RECORD,
  moves: bondGame,
  factsAsked: BOND_FACTS,
  summarise: summariseBonds,
  marking: BOND_MARKING,
  packing: BOND_PACKING,
  codePacking: BOND_PACKING,
  lms: BOND_LMS,
} as const satisfies GameDefinition<BondState, BondMove>;
