import type { HandInTexts } from '../../strings';

/** Hindi. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'एक खेल पूरा करें, फिर उसे यहाँ जमा करें।',
  handInShow: 'यह कोड टीचर को दिखाएँ।',
  handInPart: 'भाग {n} / {total}',
  handInNoQr: 'यह QR कोड के लिए बहुत लंबा है। इसे कॉपी करें या फ़ाइल में सेव करें।',
  handInTooLong: 'यह QR कोड के लिए बहुत लंबा है। इसे एक-एक हफ़्ता करके, या एक टेक्स्ट या फ़ाइल में जमा करें।',
  handInByWeek: 'एक-एक हफ़्ता',
  handInNextWeek: 'अगला हफ़्ता',
  handInCopy: 'नतीजा कॉपी करें',
  handInShare: 'शेयर करें',
  handInCopied: 'कॉपी हो गया। जहाँ टीचर ने कहा है, वहाँ पेस्ट करें।',
  handInCopyThis: 'इसे चुनें और कॉपी करें।',
  handInSaving: 'डाउनलोड में {file} खोजें। न मिले तो कोड इस्तेमाल करें।',
  handInDone: 'टीचर को मिल गया',
  handInAll: 'सभी {n} एक साथ जमा करें',
  handInWaitingOne: '1 और जमा करें',
  handInCount: '{n} नतीजे',
  handedIn: 'जमा हो गया',
  handInWaiting: 'जमा नहीं हुआ',
  handInUnfinished: 'अधूरा',
  handInOpen: 'दिखाएँ',
  handInErase: 'मिटाएँ',
  handInEraseAsk: 'यह नतीजा हमेशा के लिए मिटाएँ?',
  handInMore: 'और दिखाएँ',
};
