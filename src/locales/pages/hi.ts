// Hindi. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'यह कोड टीचर को दिखाएँ।',
  handInPart: 'भाग {n} / {total}',
  handInCopy: 'नतीजा कॉपी करें',
  handInShare: 'शेयर करें',
  handInSave: 'फ़ाइल सहेजें',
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
  handInKept: 'नतीजे इस डिवाइस पर {n} दिन रहते हैं।',
};

export const sheet: SheetTexts = {
  sheetName: 'नाम',
  sheetDate: 'तारीख',
  sheetScore: 'अंक',
  sheetVersion: 'सेट {n}',
  sheetPage: 'पेज {n} / {total}',
  sheetKey: 'उत्तर',
  sheetScan: 'स्कैन करें और खेलें',
};
