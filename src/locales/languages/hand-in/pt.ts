import type { HandInTexts } from '../../strings';

/** Portuguese. Model-written, and awaiting review by a native speaker. */
export const handIn: HandInTexts = {
  handInEmpty: 'Termine um jogo e entregue o resultado aqui.',
  handInShow: 'Mostre este código a quem dá a aula.',
  handInPart: 'Parte {n} de {total}',
  handInNoQr: 'É longo demais para um código QR. Copie ou salve em um arquivo.',
  handInTooLong: 'É longo demais para um código QR. Entregue semana a semana, ou em um só texto ou arquivo.',
  handInByWeek: 'Semana a semana',
  handInNextWeek: 'Próxima semana',
  handInCopy: 'Copiar resultado',
  handInShare: 'Compartilhar',
  handInCopied: 'Copiado. Cole onde pediram.',
  handInCopyThis: 'Selecione este texto e copie.',
  handInSaving: 'Procure {file} nos downloads. Se não estiver lá, use o código.',
  handInDone: 'Quem dá a aula já recebeu',
  handInAll: 'Entregar os {n} juntos',
  handInWaitingOne: 'Entregar mais 1',
  handInCount: '{n} resultados',
  handedIn: 'Entregue',
  handInWaiting: 'Não entregue',
  handInUnfinished: 'Não terminado',
  handInOpen: 'Mostrar',
  handInErase: 'Apagar',
  handInEraseAsk: 'Apagar este resultado para sempre?',
  handInMore: 'Mostrar mais',
};
