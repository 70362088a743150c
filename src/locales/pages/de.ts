// German. Model-written, and awaiting review by a native speaker.
import type { PlayerTexts, PracticePageTexts, WeekPageTexts } from '../strings';

export const player: PlayerTexts = {
  playStill: 'Bist du noch {name}?',
  playBadLink: 'In diesem Link ist ein Fehler. Zeig das deiner Lehrkraft.',
  playNotResumed: 'Dein letztes Spiel ließ sich nicht öffnen.',
  playTooOld: 'Dieser Browser ist zu alt für diese Spiele. Aktualisiere ihn oder nimm ein anderes Gerät.',
  playNotLoaded: '{file} wurde nicht geladen. Prüfe die Verbindung: Wir versuchen es weiter.',
  playCarryOn: 'Mit deinem letzten Spiel weitermachen?',
  playResume: 'Weitermachen',
  playAfresh: 'Neu anfangen',
  playRewound: 'Deine letzten Antworten ließen sich nicht speichern.',
  playCaughtUp: 'Du hast in einem anderen Tab weitergespielt. Das ist dein neuester Stand.',
};

export const practicePage: PracticePageTexts = {
  dailyOffline:
    'Diese Seite funktioniert ohne Internet. Über das Menü des Browsers können Sie sie zum Home-Bildschirm hinzufügen.',
  dailyOnline: 'Diese Seite braucht noch das Internet.',
  dailyLanguage: 'Sprache',
  dailyLink: 'Ein Link, der die Themen festlegt',
  dailyLinkLocal: 'Dieser Link funktioniert nur auf diesem Gerät.',
  dailyCopy: 'Link kopieren',
  dailyCopied: 'Kopiert.',
  dailyWholeYear: 'Alle diese Themen',
};

export const weekPage: WeekPageTexts = {
  weekWho: 'Wer bist du?',
  weekNotYou: 'Nicht du?',
  weekDone: 'Fertig',
  weekEmpty: 'Diese Woche hast du keine Aufgaben.',
};
