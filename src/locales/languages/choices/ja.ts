import type { ChoiceTexts } from '../../strings';

/** Japanese. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'ただしい こたえを えらぼう。',
  chooseLook: 'よく みて、こたえを えらぼう。',
  chooseToGoOn: '{n} を えらんで すすもう。',
  lineChosen: 'こたえは 4つの なかから えらびました。',
  chosenOnce: '1かい ただしく えらんだ',
  bestFirst: 'なんもん できるかな？',
  bestToBeat: 'じぶんの きろくは {n}てん。こえられるかな？',
};
