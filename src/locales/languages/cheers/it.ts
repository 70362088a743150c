import type { CheerTexts } from '../../strings';

/** Italian. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Togli i suoni',
  run: '{n} di fila!',
  allRight: 'Tutto giusto!',
  betterScore: 'Meglio dell’ultima volta!',
  betterPace: 'Più veloce dell’ultima volta!',
  putRight: 'Errori corretti: {n}',
  longestRun: 'Serie più lunga: {n} di fila',
  showDetails: 'Dettagli',
};
