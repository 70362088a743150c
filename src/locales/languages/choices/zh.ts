import type { ChoiceTexts } from '../../strings';

/** Chinese. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: '选出正确的答案。',
  chooseLook: '看一看，再选答案。',
  chooseToGoOn: '选 {n} 继续。',
  lineChosen: '答案是从四个选项中选出的，不是输入的。',
  chosenOnce: '选对过一次',
  bestFirst: '你能答对几题？',
  bestToBeat: '你的纪录是 {n} 分，能打破吗？',
};
