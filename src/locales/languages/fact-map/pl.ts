import type { FactMapTexts } from '../../strings';

/** Polish. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Tematy',
  dailyKnown: 'Umiem',
  dailyLearning: 'Jeszcze ćwiczę',
  mapAges: '{from}–{to} lat',
  mapRight: 'Na razie dobrze',
  mapEmpty: 'Na razie nie ma nic do pokazania.',
  mapTitle: 'Co już umiem',
  mapOthers: 'Inne działania',
  mapUnreadable: 'Nie można odczytać „{setting}”.',
};
