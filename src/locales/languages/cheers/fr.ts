import type { CheerTexts } from '../../strings';

/** French. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Couper le son',
  run: '{n} de suite !',
  allRight: 'Tout est juste !',
  betterScore: 'Mieux que la dernière fois !',
  betterPace: 'Plus vite que la dernière fois !',
  putRight: 'Erreurs corrigées : {n}',
  longestRun: 'Meilleure série : {n} de suite',
  showDetails: 'Détails',
};
