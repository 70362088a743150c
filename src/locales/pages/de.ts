// German. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Zeig diesen Code deiner Lehrkraft.',
  handInPart: 'Teil {n} von {total}',
  handInCopy: 'Ergebnis kopieren',
  handInShare: 'Teilen',
  handInSave: 'Datei speichern',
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
  handInKept: 'Ergebnisse bleiben {n} Tage auf diesem Gerät.',
};

export const sheet: SheetTexts = {
  sheetName: 'Name',
  sheetDate: 'Datum',
  sheetScore: 'Punkte',
  sheetVersion: 'Version {n}',
  sheetPage: 'Seite {n} von {total}',
  sheetKey: 'Lösungen',
  sheetScan: 'Scannen und spielen',
};
