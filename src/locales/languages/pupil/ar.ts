import type { PupilTexts } from '../../strings';

/** Arabic. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'ما اسمك؟',
  playNotYou: 'اسمك ليس \u2068{name}\u2069؟',
  playHandIn: 'تسليم',
  playIsYours: 'سبق اللعب هنا باسم \u2068{name}\u2069. هل هذا أنت؟',
  playAddInitial: 'نضيف الحرف الأول من اسم العائلة.',
  playResults: 'نتائجي',
  playNextPupil: 'التلميذ التالي',
  playNotKept: 'لا يستطيع هذا الجهاز حفظ عملك. يجب عدم إغلاق الصفحة أو إعادة تحميلها.',
  playNotOpened: 'تعذّر فتح العمل المحفوظ على هذا الجهاز.',
  playCleared: 'حذف المتصفح العمل المحفوظ على هذا الجهاز. بقي ما كان مفتوحًا فقط: يجب حفظه في ملف.',
  playSaveFile: 'حفظ الملف',
};
