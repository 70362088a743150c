// Spanish. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Muestra este código a tu profe.',
  handInPart: 'Parte {n} de {total}',
  handInCopy: 'Copiar resultado',
  handInShare: 'Compartir',
  handInSave: 'Guardar archivo',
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
  handInKept: 'Los resultados se guardan {n} días en este dispositivo.',
};

export const sheet: SheetTexts = {
  sheetName: 'Nombre',
  sheetDate: 'Fecha',
  sheetScore: 'Aciertos',
  sheetVersion: 'Versión {n}',
  sheetPage: 'Página {n} de {total}',
  sheetKey: 'Soluciones',
  sheetScan: 'Escanea y juega',
};
