// Hindi. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts } from '../strings';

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
