// Arabic. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'هل اسمك \u2068{name}\u2069؟',
  playBadLink: 'في هذا الرابط خطأ. نعرضه على المعلم أو المعلمة.',
  playNotResumed: 'تعذر فتح لعبتك السابقة.',
  playTooOld: 'هذا المتصفح قديم جدًا لهذه الألعاب. يرجى تحديثه أو استخدام جهاز آخر.',
  playNotLoaded: 'تعذر تحميل \u2066{file}\u2069. يرجى التحقق من الاتصال: نحاول مرة أخرى.',
  playCarryOn: 'هل نتابع اللعبة الأخيرة؟',
  playResume: 'متابعة',
  playAfresh: 'البدء من جديد',
  playRewound: 'تعذّر حفظ إجاباتك الأخيرة.',
  playCaughtUp: 'تابعت اللعب في علامة تبويب أخرى. هذا أحدث عمل لك.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'تعمل هذه الصفحة بلا إنترنت. ويمكن إضافتها إلى الشاشة الرئيسية من قائمة المتصفح.',
  dailyOnline: 'ما زالت هذه الصفحة تحتاج إلى الإنترنت.',
  dailyLanguage: 'اللغة',
  dailyLink: 'رابط يحدد المواضيع',
  dailyLinkLocal: 'يعمل هذا الرابط على هذا الجهاز فقط.',
  dailyCopy: 'نسخ الرابط',
  dailyCopied: 'تم النسخ.',
  dailyWholeYear: 'كل هذه المواضيع',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'من أنت؟',
  weekNotYou: 'لست أنت؟',
  weekDone: 'تم',
  weekEmpty: 'لا مهام لك هذا الأسبوع.',
};
