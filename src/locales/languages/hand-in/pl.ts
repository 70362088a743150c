import type { HandInTexts } from '../../strings';

/** Polish. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Skończ grę, a potem oddaj tutaj wynik.',
  handInShow: 'Pokaż ten kod nauczycielowi.',
  handInPart: 'Część {n} z {total}',
  handInNoQr: 'To za długie na kod QR. Skopiuj to albo zapisz jako plik.',
  handInTooLong: 'To za długie na kod QR. Oddaj tydzień po tygodniu albo jako jeden tekst lub plik.',
  handInByWeek: 'Tydzień po tygodniu',
  handInNextWeek: 'Następny tydzień',
  handInCopy: 'Kopiuj wynik',
  handInShare: 'Udostępnij',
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
  handInMore: 'Pokaż więcej',
};
