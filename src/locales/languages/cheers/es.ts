import type { CheerTexts } from '../../strings';

/** Spanish. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Silenciar',
  run: '¡{n} seguidas!',
  allRight: '¡Todo correcto!',
  betterScore: '¡Mejor que la última vez!',
  betterPace: '¡Más rápido que la última vez!',
  putRight: 'Errores corregidos: {n}',
  longestRun: 'Mejor racha: {n} seguidas',
  showDetails: 'Detalles',
};
