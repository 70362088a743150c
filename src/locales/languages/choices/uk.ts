import type { ChoiceTexts } from '../../strings';

/** Ukrainian. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'Вибери правильну відповідь.',
  chooseLook: 'Подивись і вибери відповідь.',
  chooseToGoOn: 'Вибери {n}, щоб іти далі.',
  lineChosen: 'Відповіді вибирали з чотирьох, а не вводили.',
  chosenOnce: 'Один раз вибрано правильно',
  bestFirst: 'Скільки розв’яжеш правильно?',
  bestToBeat: 'Твій рекорд — {n}. Поб’єш його?',
};
