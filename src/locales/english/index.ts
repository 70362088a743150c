import { enAnalysis } from './analysis';
import { enBoard } from './board';
import { enBonds } from './bonds';
import { enProgress, enRun, enSound } from './cheers';
import { enChoices, enOwnBest } from './choices';
import { enDaily } from './daily';
import { enEquations } from './equations';
import { enErrors } from './errors';
import { enDialogs } from './dialogs';
import { enExplanations } from './explanations';
import { enFactMap } from './fact-map';
import { enHandIn } from './hand-in';
import { enLabels } from './labels';
import { enLessons } from './lessons';
import { enMarks } from './marks';
import { enMemory } from './memory';
import { enMystery } from './mystery';
import { enWorking } from './mystery-working';
import { enPupil } from './pupil';
import { enQuestion } from './question';
import { enQuiz } from './quiz';
import { enRace } from './race';
import { enResult } from './result';
import { enShared } from './shared';
import { enSheet } from './sheet';
import { enTopics } from './topics';

/** Every text of the elements, in English. The keys are public: `strings` overrides them. */
export const en = {
  ...enShared,
  ...enLabels,
  ...enAnalysis,
  ...enErrors,
  ...enDialogs,
  ...enResult,
  ...enSound,
  ...enRun,
  ...enProgress,
  ...enChoices,
  ...enOwnBest,
  ...enMarks,
  ...enMemory,
  ...enExplanations,
  ...enEquations,
  ...enLessons,
  ...enBonds,
  ...enMystery,
  ...enWorking,
  ...enRace,
  ...enQuiz,
  ...enQuestion,
  ...enSheet,
  ...enTopics,
  ...enPupil,
  ...enDaily,
  ...enFactMap,
  ...enHandIn,
  ...enBoard,
};
