import type { FactMapTexts } from '../../strings';

/** Italian. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Argomenti',
  dailyKnown: 'Li so',
  dailyLearning: 'Sto imparando',
  mapAges: '{from}–{to} anni',
  mapRight: 'Finora giusto',
  mapEmpty: 'Ancora niente da mostrare.',
  mapTitle: 'Che cosa so',
  mapOthers: 'Altre operazioni',
  mapUnreadable: 'Impossibile leggere «{setting}».',
};
