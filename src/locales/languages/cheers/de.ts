import type { CheerTexts } from '../../strings';

/** German. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Ton aus',
  run: '{n} in Folge!',
  allRight: 'Alles richtig!',
  betterScore: 'Besser als letztes Mal!',
  betterPace: 'Schneller als letztes Mal!',
  putRight: 'Verbesserte Fehler: {n}',
  longestRun: 'Längste Serie: {n} in Folge',
  showDetails: 'Details',
};
