import type { HandInTexts } from '../../strings';

/** Italian. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Finisci una partita, poi consegnala qui.',
  handInShow: 'Mostra questo codice all’insegnante.',
  handInPart: 'Parte {n} di {total}',
  handInNoQr: 'È troppo lungo per un codice QR. Copialo o salvalo in un file.',
  handInTooLong: 'È troppo lungo per un codice QR. Consegnalo una settimana alla volta, o in un solo testo o file.',
  handInByWeek: 'Una settimana alla volta',
  handInNextWeek: 'Settimana successiva',
  handInCopy: 'Copia il risultato',
  handInShare: 'Condividi',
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
  handInMore: 'Mostra altri',
};
