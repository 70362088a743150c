import type { CheerTexts } from '../../strings';

/** Ukrainian. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Вимкнути звук',
  run: '{n} поспіль!',
  allRight: 'Усе правильно!',
  betterScore: 'Краще, ніж минулого разу!',
  betterPace: 'Швидше, ніж минулого разу!',
  putRight: 'Виправлено помилок: {n}',
  longestRun: 'Найдовша серія: {n} поспіль',
  showDetails: 'Докладніше',
};
