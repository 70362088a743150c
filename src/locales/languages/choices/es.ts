import type { ChoiceTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Elige la respuesta correcta.',
  chooseLook: 'Mira y elige la respuesta.',
  chooseToGoOn: 'Elige {n} para seguir.',
  lineChosen: 'Las respuestas se eligieron entre cuatro, no se escribieron.',
  chosenOnce: 'Bien elegida una vez',
  bestFirst: '¿Cuántas puedes acertar?',
  bestToBeat: 'Tu récord es {n}. ¿Puedes superarlo?',
};
