import type { PupilTexts } from '../../strings';

/** Polish. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'Jak masz na imię?',
  playNotYou: 'To nie {name}?',
  playHandIn: 'Oddaj',
  playIsYours: 'Ktoś o imieniu {name} już tu grał. Czy to ty?',
  playAddInitial: 'Dopisz pierwszą literę nazwiska.',
  playResults: 'Moje wyniki',
  playNextPupil: 'Następny uczeń',
  playNotKept: 'To urządzenie nie może zapisać twojej pracy. Nie zamykaj ani nie odświeżaj tej strony.',
  playNotOpened: 'Nie udało się otworzyć zapisanej pracy.',
  playCleared: 'Przeglądarka usunęła zapisaną pracę. Zostało tylko to, co było otwarte: zapisz to w pliku.',
  playSaveFile: 'Zapisz plik',
};
