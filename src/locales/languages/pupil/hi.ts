import type { PupilTexts } from '../../strings';

/** Hindi. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'आपका नाम क्या है?',
  playNotYou: 'आप {name} नहीं हैं?',
  playHandIn: 'जमा करें',
  playIsYours: '{name} ने यहाँ पहले खेला है। क्या यह आप हैं?',
  playAddInitial: 'अपने उपनाम का पहला अक्षर जोड़ें।',
  playResults: 'मेरे नतीजे',
  playNextPupil: 'अगला विद्यार्थी',
  playNotKept: 'यह डिवाइस आपका काम सहेज नहीं सकता। यह पेज बंद या रीलोड न करें।',
  playNotOpened: 'सहेजा हुआ काम खुल नहीं सका।',
  playCleared: 'ब्राउज़र ने सहेजा हुआ काम मिटा दिया है। जो खुला था वही बचा है: उसे फ़ाइल में सहेजें।',
  playSaveFile: 'फ़ाइल सहेजें',
};
