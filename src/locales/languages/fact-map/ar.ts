import type { FactMapTexts } from '../../strings';

/** Arabic. Model-written, and awaiting review by a native speaker. */
export const factMap: FactMapTexts = {
  dailyTopics: 'المواضيع',
  dailyKnown: 'أعرفها',
  dailyLearning: 'أتعلمها',
  mapAges: 'العمر من {from} إلى {to}',
  mapRight: 'صحيحة حتى الآن',
  mapEmpty: 'لا شيء لعرضه بعد.',
  mapTitle: 'خريطة ما أعرفه',
  mapOthers: 'مسائل أخرى',
  mapUnreadable: 'تعذّرت قراءة «{setting}».',
};
