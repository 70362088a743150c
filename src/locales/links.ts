// What the site says about a bad link. The translations are model-written, and await review by native speakers.
import { translatorFor, type Translator } from './translator';

const en = {
  linkCut: 'This link was cut short, or changed.',
  linkAsk: 'Ask for the whole link.',
  linkEdited: 'For teachers: if you changed the link by hand, delete “{check}” from it.',
  linkMeant: '“{typed}” is not known. Did you mean “{meant}”?',
};

/** The texts in each language. They ship in a script that loads only when a link is bad. */
export const LINK_TEXTS: Readonly<Record<string, typeof en | undefined>> = {
  en,
  ar: {
    linkCut: 'هذا الرابط ناقص أو جرى تغييره.',
    linkAsk: 'نطلب الرابط كاملًا.',
    linkEdited: 'للمعلم أو المعلمة: عند تعديل الرابط يدويًا، يلزم حذف «\u2066{check}\u2069» منه.',
    linkMeant: '«\u2066{typed}\u2069» غير معروف. هل المقصود «\u2066{meant}\u2069»؟',
  },
  de: {
    linkCut: 'Dieser Link wurde abgeschnitten oder verändert.',
    linkAsk: 'Frag nach dem ganzen Link.',
    linkEdited: 'Für Lehrkräfte: Wenn Sie den Link von Hand geändert haben, löschen Sie „{check}“ daraus.',
    linkMeant: '„{typed}“ ist unbekannt. War „{meant}“ gemeint?',
  },
  es: {
    linkCut: 'Este enlace está cortado o se ha cambiado.',
    linkAsk: 'Pide el enlace completo.',
    linkEdited: 'Para docentes: si has cambiado el enlace a mano, borra de él «{check}».',
    linkMeant: 'No se reconoce «{typed}». ¿Querías decir «{meant}»?',
  },
  fr: {
    linkCut: 'Ce lien a été coupé ou modifié.',
    linkAsk: 'Demande le lien complet.',
    linkEdited: 'Pour les enseignants\u00a0: si vous avez modifié le lien à la main, retirez-en «\u00a0{check}\u00a0».',
    linkMeant: '«\u00a0{typed}\u00a0» est inconnu. S’agit-il de «\u00a0{meant}\u00a0»\u00a0?',
  },
  hi: {
    linkCut: 'यह लिंक अधूरा है या बदल दिया गया है।',
    linkAsk: 'पूरा लिंक माँगें।',
    linkEdited: 'टीचर के लिए: अगर आपने लिंक खुद बदला है, तो उसमें से “{check}” हटा दें।',
    linkMeant: '“{typed}” पहचाना नहीं गया। क्या आपका मतलब “{meant}” था?',
  },
  it: {
    linkCut: 'Questo link è stato tagliato o modificato.',
    linkAsk: 'Chiedi il link completo.',
    linkEdited: 'Per gli insegnanti: se hai modificato il link a mano, cancella «{check}».',
    linkMeant: '«{typed}» non è riconosciuto. Intendevi «{meant}»?',
  },
  ja: {
    linkCut: 'リンクが とちゅうで きれたか、かわっているよ。',
    linkAsk: 'リンクを もういちど ぜんぶ おくってもらってね。',
    linkEdited: '先生へ：リンクを手で書きかえた場合は、「{check}」を削除してください。',
    linkMeant: '「{typed}」は使えません。「{meant}」のことですか？',
  },
  pl: {
    linkCut: 'Ten link został ucięty lub zmieniony.',
    linkAsk: 'Poproś o cały link.',
    linkEdited: 'Dla nauczycieli: po ręcznej zmianie linku trzeba usunąć z niego „{check}”.',
    linkMeant: 'Nie rozpoznano „{typed}”. Czy chodziło o „{meant}”?',
  },
  pt: {
    linkCut: 'Este link foi cortado ou alterado.',
    linkAsk: 'Peça o link completo.',
    linkEdited: 'Para professores: se alterou o link à mão, apague “{check}” dele.',
    linkMeant: '“{typed}” não é conhecido. Quis dizer “{meant}”?',
  },
  uk: {
    linkCut: 'Це посилання обрізане або змінене.',
    linkAsk: 'Попроси повне посилання.',
    linkEdited: 'Для вчителів: якщо ви змінили посилання вручну, видаліть із нього «{check}».',
    linkMeant: '«{typed}» не розпізнано. Можливо, малося на увазі «{meant}»?',
  },
  zh: {
    linkCut: '这个链接不完整，或者被改动过。',
    linkAsk: '请再要一次完整的链接。',
    linkEdited: '老师请注意：如果您手动改过链接，请删除其中的“{check}”。',
    linkMeant: '无法识别“{typed}”。是不是“{meant}”？',
  },
};

/** The texts about a bad link in a language, or else in English. */
export function linkTranslator(lang: string): Translator<keyof typeof en> {
  return translatorFor(en, lang, LINK_TEXTS[lang.split('-')[0]]);
}
