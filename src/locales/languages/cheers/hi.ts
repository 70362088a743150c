import type { CheerTexts } from '../../strings';

/** Hindi. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'आवाज़ बंद करो',
  run: 'लगातार {n} सही!',
  allRight: 'सारे जवाब सही!',
  betterScore: 'पिछली बार से बेहतर!',
  betterPace: 'पिछली बार से तेज़!',
  putRight: 'सुधारी गई गलतियाँ: {n}',
  longestRun: 'सबसे लंबा सिलसिला: लगातार {n}',
  showDetails: 'ब्योरा',
};
