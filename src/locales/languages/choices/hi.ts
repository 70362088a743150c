import type { ChoiceTexts } from '../../strings';

/** Hindi. Model-written, and awaiting review by a native speaker. */
export const choices: ChoiceTexts = {
  chooseHelp: 'सही उत्तर चुनें।',
  chooseLook: 'देखें, फिर उत्तर चुनें।',
  chooseToGoOn: 'आगे बढ़ने के लिए {n} चुनें।',
  lineChosen: 'उत्तर चार में से चुने गए, लिखे नहीं गए।',
  chosenOnce: 'एक बार सही चुना',
  bestFirst: 'आप कितने सही कर सकते हैं?',
  bestToBeat: 'आपका रिकॉर्ड {n} है। क्या आप इसे तोड़ सकते हैं?',
};
