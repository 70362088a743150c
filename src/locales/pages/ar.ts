// Arabic. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'نعرض هذا الرمز على المعلم.',
  handInPart: 'الجزء {n} من {total}',
  handInCopy: 'نسخ النتيجة',
  handInShare: 'مشاركة',
  handInSave: 'حفظ الملف',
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
  handInKept: 'تبقى النتائج على هذا الجهاز {n} يومًا.',
};

export const sheet: SheetTexts = {
  sheetName: 'الاسم',
  sheetDate: 'التاريخ',
  sheetScore: 'الدرجة',
  sheetVersion: 'النموذج {n}',
  sheetPage: 'الصفحة {n} من {total}',
  sheetKey: 'الإجابات',
  sheetScan: 'نمسح الرمز ونلعب',
};
