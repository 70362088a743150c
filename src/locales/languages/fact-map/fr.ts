import type { FactMapTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Thèmes',
  dailyKnown: 'Je sais',
  dailyLearning: 'J’apprends encore',
  mapAges: '{from}–{to} ans',
  mapRight: 'Juste pour l’instant',
  mapEmpty: 'Rien à montrer pour l’instant.',
  mapTitle: 'Ce que je sais',
  mapOthers: 'Autres calculs',
  mapUnreadable: 'Impossible de lire « {setting} ».',
};
