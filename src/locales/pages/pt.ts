// Portuguese. Model-written, and awaiting review by a native speaker.
import type { HandInTexts, SheetTexts } from '../strings';

export const handIn: HandInTexts = {
  handInShow: 'Mostre este código a quem dá a aula.',
  handInPart: 'Parte {n} de {total}',
  handInCopy: 'Copiar resultado',
  handInShare: 'Compartilhar',
  handInSave: 'Salvar arquivo',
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
  handInKept: 'Os resultados ficam {n} dias neste aparelho.',
};

export const sheet: SheetTexts = {
  sheetName: 'Nome',
  sheetDate: 'Data',
  sheetScore: 'Acertos',
  sheetVersion: 'Versão {n}',
  sheetPage: 'Página {n} de {total}',
  sheetKey: 'Gabarito',
  sheetScan: 'Escaneie e jogue',
};
