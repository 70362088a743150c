import type { ChoiceTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Wähle die richtige Antwort.',
  chooseLook: 'Schau hin, dann wähle die Antwort.',
  chooseToGoOn: 'Wähle {n}, dann geht es weiter.',
  lineChosen: 'Die Antworten wurden aus vier ausgewählt, nicht eingegeben.',
  chosenOnce: 'Einmal richtig gewählt',
  bestFirst: 'Wie viele schaffst du?',
  bestToBeat: 'Dein Rekord: {n}. Schaffst du mehr?',
};
