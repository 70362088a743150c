import type { ChoiceTexts } from '../../strings';

/** Polish. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Wybierz dobrą odpowiedź.',
  chooseLook: 'Popatrz i wybierz odpowiedź.',
  chooseToGoOn: 'Wybierz {n}, aby iść dalej.',
  lineChosen: 'Odpowiedzi wybierano spośród czterech, a nie wpisywano.',
  chosenOnce: 'Raz dobrze wybrane',
  bestFirst: 'Ile rozwiążesz dobrze?',
  bestToBeat: 'Twój rekord to {n}. Pobijesz go?',
};
