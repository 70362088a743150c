// Italian. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Mostra questo codice all’insegnante.',
  handInPart: 'Parte {n} di {total}',
  handInCopy: 'Copia il risultato',
  handInShare: 'Condividi',
  handInSave: 'Salva il file',
  handInCopied: 'Copiato. Incollalo dove ha chiesto l’insegnante.',
  handInCopyThis: 'Seleziona questo testo e copialo.',
  handInSaving: 'Cerca {file} nei download. Se non c’è, usa il codice.',
  handInDone: 'L’insegnante ce l’ha',
  handInAll: 'Consegna tutti e {n} insieme',
  handInWaitingOne: 'Consegnane ancora 1',
  handInCount: '{n} risultati',
  handedIn: 'Consegnato',
  handInWaiting: 'Non consegnato',
  handInUnfinished: 'Non finito',
  handInOpen: 'Mostra',
  handInErase: 'Cancella',
  handInEraseAsk: 'Cancellare questo risultato per sempre?',
  handInKept: 'I risultati restano su questo dispositivo per {n} giorni.',
};

export const sheet: SheetTexts = {
  sheetName: 'Nome',
  sheetDate: 'Data',
  sheetScore: 'Punti',
  sheetVersion: 'Versione {n}',
  sheetPage: 'Pagina {n} di {total}',
  sheetKey: 'Soluzioni',
  sheetScan: 'Inquadra e gioca',
};
