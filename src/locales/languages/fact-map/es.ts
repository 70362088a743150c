import type { FactMapTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Temas',
  dailyKnown: 'Ya me las sé',
  dailyLearning: 'Aprendiendo',
  mapAges: 'De {from} a {to} años',
  mapRight: 'Bien por ahora',
  mapEmpty: 'Aún no hay nada que mostrar.',
  mapTitle: 'Lo que ya sé',
  mapOthers: 'Otras operaciones',
  mapUnreadable: 'No se puede leer «{setting}».',
};
