import { enBonds } from './bonds';
import { enMystery } from './mystery';
import { enQuiz } from './quiz';
import { enRace } from './race';
import { enShared } from './shared';

/** Every word of the elements, in English. The keys are public: `strings` overrides them. */
export const en = {
  ...enShared,
  ...enBonds,
  ...enMystery,
  ...enRace,
  ...enQuiz,
};
