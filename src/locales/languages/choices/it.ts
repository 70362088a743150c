import type { ChoiceTexts } from '../../strings';

/** Italian. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Scegli la risposta giusta.',
  chooseLook: 'Guarda, poi scegli la risposta.',
  chooseToGoOn: 'Scegli {n} per continuare.',
  lineChosen: 'Le risposte sono state scelte tra quattro, non scritte.',
  chosenOnce: 'Scelta giusta una volta',
  bestFirst: 'Quante ne fai giuste?',
  bestToBeat: 'Il tuo record è {n}. Riesci a batterlo?',
};
