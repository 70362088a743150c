// Polish. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Pokaż ten kod nauczycielowi.',
  handInPart: 'Część {n} z {total}',
  handInCopy: 'Kopiuj wynik',
  handInShare: 'Udostępnij',
  handInSave: 'Zapisz plik',
  handInCopied: 'Skopiowano. Wklej tam, gdzie prosił nauczyciel.',
  handInCopyThis: 'Zaznacz ten tekst i skopiuj go.',
  handInSaving: 'Poszukaj pliku {file} w pobranych. Jeśli go nie ma, użyj kodu.',
  handInDone: 'Nauczyciel już to ma',
  handInAll: 'Oddaj wszystkie razem ({n})',
  handInWaitingOne: 'Oddaj jeszcze 1',
  handInCount: 'Wyniki: {n}',
  handedIn: 'Oddane',
  handInWaiting: 'Nieoddane',
  handInUnfinished: 'Nieskończone',
  handInOpen: 'Pokaż',
  handInErase: 'Usuń',
  handInEraseAsk: 'Usunąć ten wynik na zawsze?',
  handInKept: 'Wyniki zostają na tym urządzeniu przez {n} dni.',
};

export const sheet: SheetTexts = {
  sheetName: 'Imię',
  sheetDate: 'Data',
  sheetScore: 'Wynik',
  sheetVersion: 'Wersja {n}',
  sheetPage: 'Strona {n} z {total}',
  sheetKey: 'Odpowiedzi',
  sheetScan: 'Zeskanuj i graj',
};
