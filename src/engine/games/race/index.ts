import type { GameDefinition } from '../../definition/game-definition';
import { TYPED_CODE_PACKING, TYPED_PACKING } from '../../definition/typed-packing';
import { TYPED_FACTS } from '../../definition/typed-summary';
import { summariseRaces } from './analysis';
import { raceGame, type RaceMove, type RaceState } from './moves';
import { RACE_RECORD } from './record';
import { RACE_LMS, RACE_MARKING } from './results';
import { RACE_SETTINGS } from './settings';

/** `<mathmatic-race>`: reach the target before the rounds run out. */
export const race = {
  name: 'mathmatic-race',
  title: 'raceTitle',
  settings: RACE_SETTINGS,
  settingsCheck: null,
  record: RACE_RECORD,
  moves: raceGame,
  factsAsked: TYPED_FACTS,
  summarise: summariseRaces,
  marking: RACE_MARKING,
  packing: TYPED_PACKING,
  codePacking: TYPED_CODE_PACKING,
  lms: RACE_LMS,
} as const satisfies GameDefinition<RaceState, RaceMove>;
