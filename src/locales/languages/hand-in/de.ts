import type { HandInTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Spiel ein Spiel zu Ende, dann kannst du es hier abgeben.',
  handInShow: 'Zeig diesen Code deiner Lehrkraft.',
  handInPart: 'Teil {n} von {total}',
  handInNoQr: 'Das ist zu lang für einen QR-Code. Kopiere es oder speichere es als Datei.',
  handInTooLong: 'Das ist zu lang für einen QR-Code. Gib es Woche für Woche ab, oder als einen Text oder eine Datei.',
  handInByWeek: 'Woche für Woche',
  handInNextWeek: 'Nächste Woche',
  handInCopy: 'Ergebnis kopieren',
  handInShare: 'Teilen',
  handInCopied: 'Kopiert. Füge es dort ein, wo deine Lehrkraft es möchte.',
  handInCopyThis: 'Markiere diesen Text und kopiere ihn.',
  handInSaving: 'Suche {file} in deinen Downloads. Fehlt die Datei, nimm den Code.',
  handInDone: 'Meine Lehrkraft hat es',
  handInAll: 'Alle {n} zusammen abgeben',
  handInWaitingOne: 'Noch 1 abgeben',
  handInCount: '{n} Ergebnisse',
  handedIn: 'Abgegeben',
  handInWaiting: 'Nicht abgegeben',
  handInUnfinished: 'Nicht fertig',
  handInOpen: 'Zeigen',
  handInErase: 'Löschen',
  handInEraseAsk: 'Dieses Ergebnis für immer löschen?',
  handInMore: 'Mehr zeigen',
};
