import type { HandInTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Termina un juego y entrégalo aquí.',
  handInShow: 'Muestra este código a tu profe.',
  handInPart: 'Parte {n} de {total}',
  handInNoQr: 'Es demasiado largo para un código QR. Cópialo o guárdalo en un archivo.',
  handInTooLong: 'Es demasiado largo para un código QR. Entrégalo semana a semana, o en un solo texto o archivo.',
  handInByWeek: 'Semana a semana',
  handInNextWeek: 'Semana siguiente',
  handInCopy: 'Copiar resultado',
  handInShare: 'Compartir',
  handInCopied: 'Copiado. Pégalo donde te dijo tu profe.',
  handInCopyThis: 'Selecciona este texto y cópialo.',
  handInSaving: 'Busca {file} en tus descargas. Si no está, usa el código.',
  handInDone: 'Mi profe ya lo tiene',
  handInAll: 'Entregar los {n} juntos',
  handInWaitingOne: 'Entregar 1 más',
  handInCount: '{n} resultados',
  handedIn: 'Entregado',
  handInWaiting: 'Sin entregar',
  handInUnfinished: 'Sin terminar',
  handInOpen: 'Mostrar',
  handInErase: 'Borrar',
  handInEraseAsk: '¿Borrar este resultado para siempre?',
  handInMore: 'Ver más',
};
