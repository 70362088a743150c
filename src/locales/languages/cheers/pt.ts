import type { CheerTexts } from '../../strings';

/** Portuguese. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Desligar o som',
  run: '{n} seguidas!',
  allRight: 'Tudo certo!',
  betterScore: 'Melhor do que da última vez!',
  betterPace: 'Mais rápido do que da última vez!',
  putRight: 'Erros corrigidos: {n}',
  longestRun: 'Maior sequência: {n} seguidas',
  showDetails: 'Detalhes',
};
