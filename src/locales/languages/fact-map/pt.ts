import type { FactMapTexts } from '../../strings';

/** Portuguese. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'Temas',
  dailyKnown: 'Já sei',
  dailyLearning: 'Aprendendo',
  mapAges: '{from} a {to} anos',
  mapRight: 'Certo até agora',
  mapEmpty: 'Nada para mostrar ainda.',
  mapTitle: 'O que eu já sei',
  mapOthers: 'Outras contas',
  mapUnreadable: 'Não foi possível ler “{setting}”.',
};
