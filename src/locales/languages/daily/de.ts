import type { DailyTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const daily: DailyTexts = {
  dailyTitle: 'Täglich üben',
  dailyWho: 'Wer übt?',
  dailyAddName: 'Namen hinzufügen',
  dailyToday: 'Übung für heute',
  dailyWeek: 'Diese Woche',
  dailyDays: 'Tage: {n}',
  dailyGrownUps: 'Für Erwachsene',
  dailyByWeek: 'Fortschritt nach Wochen',
  dailyKeep: 'Fortschritt sichern',
  dailyOnlyHere:
    'Der Fortschritt liegt nur in diesem Browser. Speichern Sie ihn als Datei, um eine Kopie zu haben oder auf einem anderen Gerät weiterzumachen.',
  dailySafari:
    'Safari kann den Fortschritt nach einer Woche ohne Besuch löschen. Auf iPhone und iPad beginnt eine Kopie auf dem Home-Bildschirm leer: Speichern Sie die Datei hier und öffnen Sie sie dort.',
  dailySave: 'Fortschritt als Datei speichern',
  dailySaving: 'Suchen Sie {file} in Ihren Downloads.',
  dailyBefore: 'Schon in Safari oder auf einem anderen Gerät geübt?',
  dailyOpen: 'Gespeicherte Datei öffnen',
  dailyOpening: '{file} wird geöffnet …',
  dailyOpened: 'Jetzt auf diesem Gerät: {names}',
  dailyAdded: 'Neue Ergebnisse: {results}\nNeue Antworten: {answers}',
  dailyRemoved: 'Entfernte Ergebnisse, weil sie in der anderen Kopie gelöscht wurden: {n}.',
  dailyOtherFile: '{file} ist keine Datei mit gespeichertem Fortschritt.',
  dailyDamagedFile: '{file} ist beschädigt. Es wurde nichts geändert.',
  dailyNewerFile:
    '{file} stammt aus einer neueren Version. Gehen Sie online, laden Sie die Seite neu und versuchen Sie es noch einmal.',
  dailyBigFile: '{file} ist größer als {n} MB.',
  dailySameChild: '{name} gibt es auf diesem Gerät schon. Ist es dasselbe Kind?',
  dailyBringBack: '{name} wurde von diesem Gerät gelöscht. Zurückholen?',
  dailyUnreadable:
    'Ein Teil des Fortschritts auf diesem Gerät ist beschädigt oder aus einer neueren Version und wird nicht gezeigt.',
  dailyErase: '{name} löschen',
  dailyEraseAsk: '{name} mit allem Fortschritt und allen Ergebnissen von diesem Gerät löschen?',
  dailyErased: '{name} wurde gelöscht. Das lässt sich rückgängig machen, bis Sie die Seite schließen.',
  dailyUndo: 'Rückgängig',
  dailyDevice: 'Dieses Gerät',
  dailyOffline:
    'Diese Seite funktioniert ohne Internet. Über das Menü des Browsers können Sie sie zum Home-Bildschirm hinzufügen.',
  dailyOnline: 'Diese Seite braucht noch das Internet.',
  dailyLanguage: 'Sprache',
  dailySpeak: 'Aufgaben vorlesen, wenn das Gerät eine Stimme hat',
  dailyLink: 'Ein Link, der die Themen festlegt',
  dailyLinkLocal: 'Dieser Link funktioniert nur auf diesem Gerät.',
  dailyCopy: 'Link kopieren',
  dailyCopied: 'Kopiert.',
};
