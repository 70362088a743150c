// Polish. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'Czy to nadal {name}?',
  playBadLink: 'W tym linku jest błąd. Pokaż to pani lub panu.',
  playNotResumed: 'Nie udało się otworzyć ostatniej gry.',
  playTooOld: 'Ta przeglądarka jest za stara dla tych gier. Zaktualizuj ją lub użyj innego urządzenia.',
  playNotLoaded: 'Nie udało się wczytać {file}. Sprawdź połączenie: próbujemy ponownie.',
  playCarryOn: 'Wrócić do ostatniej gry?',
  playResume: 'Graj dalej',
  playAfresh: 'Zacznij od nowa',
  playRewound: 'Nie udało się zapisać ostatnich odpowiedzi.',
  playCaughtUp: 'Gra toczyła się dalej w innej karcie. To twoja najnowsza praca.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline: 'Ta strona działa bez internetu. Z menu przeglądarki możesz dodać ją do ekranu głównego.',
  dailyOnline: 'Ta strona na razie potrzebuje internetu.',
  dailyLanguage: 'Język',
  dailyLink: 'Link, który ustala tematy',
  dailyLinkLocal: 'Ten link działa tylko na tym urządzeniu.',
  dailyCopy: 'Kopiuj link',
  dailyCopied: 'Skopiowano.',
  dailyWholeYear: 'Wszystkie te tematy',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'Kim jesteś?',
  weekNotYou: 'To nie ty?',
  weekDone: 'Zrobione',
  weekEmpty: 'W tym tygodniu nie masz zadań.',
};
