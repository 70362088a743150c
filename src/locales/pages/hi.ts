// Hindi. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'क्या आप {name} ही हैं?',
  playBadLink: 'इस लिंक में गलती है। इसे टीचर को दिखाएँ।',
  playNotResumed: 'पिछला खेल नहीं खुला।',
  playTooOld: 'यह ब्राउज़र इन खेलों के लिए बहुत पुराना है। इसे अपडेट करें या दूसरा डिवाइस लें।',
  playNotLoaded: '{file} लोड नहीं हुई। कनेक्शन जाँचें: हम फिर कोशिश कर रहे हैं।',
  playCarryOn: 'पिछला खेल जारी रखें?',
  playResume: 'जारी रखें',
  playAfresh: 'नए सिरे से शुरू करें',
  playRewound: 'आपके आख़िरी जवाब सहेजे नहीं जा सके।',
  playCaughtUp: 'आपने दूसरे टैब में आगे खेला। यह आपका सबसे नया काम है।',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'यह पेज इंटरनेट के बिना चलता है। ब्राउज़र के मेन्यू से इसे होम स्क्रीन पर जोड़ सकते हैं।',
  dailyOnline: 'इस पेज को अभी इंटरनेट चाहिए।',
  dailyLanguage: 'भाषा',
  dailyLink: 'विषय तय करने वाला लिंक',
  dailyLinkLocal: 'यह लिंक सिर्फ़ इसी डिवाइस पर चलता है।',
  dailyCopy: 'लिंक कॉपी करें',
  dailyCopied: 'कॉपी हो गया।',
  dailyWholeYear: 'ये सभी विषय',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'आप कौन हैं?',
  weekNotYou: 'यह आप नहीं हैं?',
  weekDone: 'हो गया',
  weekEmpty: 'इस हफ़्ते आपके लिए कोई काम नहीं है।',
};
