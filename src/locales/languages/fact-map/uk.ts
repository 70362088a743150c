import type { FactMapTexts } from '../../strings';

/** Ukrainian. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Теми',
  dailyKnown: 'Знаю',
  dailyLearning: 'Ще вчу',
  mapAges: '{from}–{to} років',
  mapRight: 'Поки що правильно',
  mapEmpty: 'Поки що нічого показати.',
  mapTitle: 'Що я вже знаю',
  mapOthers: 'Інші приклади',
  mapUnreadable: 'Не вдалося прочитати «{setting}».',
};
