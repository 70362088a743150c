import type { ChoiceTexts } from '../../strings';

/** Arabic. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'نختار الإجابة الصحيحة.',
  chooseLook: 'ننظر ثم نختار الإجابة.',
  chooseToGoOn: 'نختار {n} للمتابعة.',
  lineChosen: 'اختيرت الإجابات من بين أربع، ولم تُكتب.',
  chosenOnce: 'اختيار صحيح مرة واحدة',
  bestFirst: 'كم إجابة صحيحة سنجمع؟',
  bestToBeat: 'هل نحطّم رقمك القياسي: {n}؟',
};
