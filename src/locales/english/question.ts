import { enTeaching } from './teaching';

/** The texts of a `<math-question>` that stands alone. */
export const enQuestion = {
  lessonLook: enTeaching.lessonLook,
  lessonType: enTeaching.lessonType,
  questionAgain: 'Try again.',
  questionRequired: 'Answer this question correctly first.',
};
