import { enDailyChild } from './daily-child';
import { enDailyFirst } from './daily-first';
import { enDailyGrownUps } from './daily-grown-ups';

/** The texts of `<math-practice>`, in English. */
export const enDaily = { ...enDailyFirst, ...enDailyChild, ...enDailyGrownUps };
