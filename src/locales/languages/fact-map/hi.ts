import type { FactMapTexts } from '../../strings';

/** Hindi. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'विषय',
  dailyKnown: 'आते हैं',
  dailyLearning: 'सीखना बाकी',
  mapAges: '{from}–{to} साल',
  mapRight: 'अब तक सही',
  mapEmpty: 'अभी दिखाने को कुछ नहीं है।',
  mapTitle: 'मुझे क्या आता है',
  mapOthers: 'दूसरे सवाल',
  mapUnreadable: '“{setting}” पढ़ा नहीं जा सका।',
};
