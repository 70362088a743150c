import type { ChoiceTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Choisis la bonne réponse.',
  chooseLook: 'Regarde, puis choisis la réponse.',
  chooseToGoOn: 'Choisis {n} pour continuer.',
  lineChosen: 'Les réponses ont été choisies parmi quatre, et non écrites.',
  chosenOnce: 'Bien choisi une fois',
  bestFirst: 'Combien vas-tu en réussir\u00a0?',
  bestToBeat: 'Ton record est de {n}. Peux-tu le battre\u00a0?',
};
