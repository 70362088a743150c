import type { GameDefinition } from '../../definition/game-definition';
import { summariseTricks } from './analysis';
import { mysteryGame, type MysteryMove, type MysteryState } from './moves';
import { MYSTERY_RECORD } from './record';
import { MYSTERY_CODE_PACKING, MYSTERY_LMS } from './results';
import { MYSTERY_SETTINGS } from './settings';
import { checkMysterySettings } from './settings-check';

/** `<mystery-number>`: a think-of-a-number trick. It practises no facts and has no mark. */
export const mystery = {
  name: 'mystery-number',
  title: 'mysteryTitle',
  settings: MYSTERY_SETTINGS,
  settingsCheck: checkMysterySettings,
  record: MYSTERY_RECORD,
  moves: mysteryGame,
  factsAsked: null,
  summarise: summariseTricks,
  marking: null,
  packing: null,
  codePacking: MYSTERY_CODE_PACKING,
  lms: MYSTERY_LMS,
} as const satisfies GameDefinition<MysteryState, MysteryMove>;
