import type { CheerTexts } from '../../strings';

/** Arabic. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'كتم الأصوات',
  run: '{n} على التوالي!',
  allRight: 'كل الإجابات صحيحة!',
  betterScore: 'أفضل من المرة السابقة!',
  betterPace: 'أسرع من المرة السابقة!',
  putRight: 'أخطاء تم تصحيحها: {n}',
  longestRun: 'أطول سلسلة: {n} على التوالي',
  showDetails: 'التفاصيل',
};
