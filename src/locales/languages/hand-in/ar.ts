import type { HandInTexts } from '../../strings';

/** Arabic. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'بعد إنهاء لعبة، يمكن تسليمها هنا.',
  handInShow: 'نعرض هذا الرمز على المعلم.',
  handInPart: 'الجزء {n} من {total}',
  handInNoQr: 'هذا أطول من أن يتسع له رمز QR. يمكن نسخه أو حفظه في ملف.',
  handInTooLong: 'هذا أطول من أن يتسع له رمز QR. يمكن تسليمه أسبوعًا بأسبوع، أو في نص أو ملف واحد.',
  handInByWeek: 'أسبوعًا بأسبوع',
  handInNextWeek: 'الأسبوع التالي',
  handInCopy: 'نسخ النتيجة',
  handInShare: 'مشاركة',
  handInCopied: 'تم النسخ. نلصقه حيث طلب المعلم.',
  handInCopyThis: 'نحدّد هذا النص وننسخه.',
  handInSaving: 'نبحث عن {file} في التنزيلات. إن لم نجده نستخدم الرمز.',
  handInDone: 'استلمها معلمي',
  handInAll: 'تسليم الكل معًا ({n})',
  handInWaitingOne: 'تسليم نتيجة أخرى',
  handInCount: 'النتائج: {n}',
  handedIn: 'تم التسليم',
  handInWaiting: 'لم تُسلَّم',
  handInUnfinished: 'لم تكتمل',
  handInOpen: 'عرض',
  handInErase: 'مسح',
  handInEraseAsk: 'هل نمسح هذه النتيجة نهائيًا؟',
  handInMore: 'عرض المزيد',
};
