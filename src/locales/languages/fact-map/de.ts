import type { FactMapTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Themen',
  dailyKnown: 'Kann ich',
  dailyLearning: 'Übe ich noch',
  mapAges: '{from}–{to} Jahre',
  mapRight: 'Bisher richtig',
  mapEmpty: 'Hier gibt es noch nichts zu sehen.',
  mapTitle: 'Das kann ich schon',
  mapOthers: 'Weitere Aufgaben',
  mapUnreadable: '„{setting}“ kann nicht gelesen werden.',
};
