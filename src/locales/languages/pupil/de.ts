import type { PupilTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const pupil: PupilTexts = {
  playAskName: 'Wie heißt du?',
  playNotYou: 'Nicht {name}?',
  playHandIn: 'Abgeben',
  playIsYours: '{name} hat hier schon gespielt. Bist du das?',
  playAddInitial: 'Schreib den ersten Buchstaben deines Nachnamens dazu.',
  playResults: 'Meine Ergebnisse',
  playNextPupil: 'Nächstes Kind',
  playNotKept: 'Dieses Gerät kann deine Arbeit nicht speichern. Schließe die Seite nicht und lade sie nicht neu.',
  playNotOpened: 'Die gespeicherte Arbeit ließ sich nicht öffnen.',
  playCleared:
    'Der Browser hat die gespeicherte Arbeit gelöscht. Nur was offen war, ist noch da: Speichere es als Datei.',
  playSaveFile: 'Datei speichern',
};
