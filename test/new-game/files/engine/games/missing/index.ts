import type { GameDefinition, SummaryLine } from '../../definition/game-parts';
import { TYPED_CODE_PACKING, TYPED_PACKING } from '../../definition/typed-packing';
import { questionId } from '../../questions/question';
import { totalScore } from '../../questions/tally';
import { scoreOf } from '../../record/session';
import { TYPED_ATTEMPT_SHAPE, typedQuestion } from '../../record/sum-attempt';
import { missingGame, type MissingMove, type MissingState } from './moves';
import { MISSING_SETTINGS } from './settings';

const DEFAULT_COUNT = 5;

/** `<missing-number>`: type the number that completes a sum. */
export const missing = {
  name: 'missing-number',
  title: 'missingTitle',
  settings: MISSING_SETTINGS,
  settingsCheck: null,
  record: { defaults: () => ({}), position: () => ({}), attempt: TYPED_ATTEMPT_SHAPE },
  moves: missingGame,
  factsAsked: { questionOf: typedQuestion, gridOf: () => ({}) },
  summarise: (sessions): SummaryLine<'lineFound'>[] => [
    { text: 'lineFound', values: { n: totalScore(sessions.map(scoreOf)).correct } },
  ],
  marking: {
    maximum: session => session.settings.questionCount ?? Math.max(DEFAULT_COUNT, scoreOf(session).answered),
    timesAccuracy: false,
  },
  packing: TYPED_PACKING,
  codePacking: TYPED_CODE_PACKING,
  lms: {
    defaults: { questionCount: DEFAULT_COUNT },
    interactionId: attempt => questionId(typedQuestion(attempt)),
    completeWhenEnded: () => false,
    isBreak: () => false,
  },
} as const satisfies GameDefinition<MissingState, MissingMove>;
