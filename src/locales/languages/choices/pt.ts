import type { ChoiceTexts } from '../../strings';

/** Portuguese. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Escolha a resposta certa.',
  chooseLook: 'Olhe e escolha a resposta.',
  chooseToGoOn: 'Escolha {n} para continuar.',
  lineChosen: 'As respostas foram escolhidas entre quatro, não digitadas.',
  chosenOnce: 'Escolha certa uma vez',
  bestFirst: 'Quantas você consegue acertar?',
  bestToBeat: 'Seu recorde é {n}. Consegue bater?',
};
