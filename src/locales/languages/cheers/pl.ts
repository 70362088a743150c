import type { CheerTexts } from '../../strings';

/** Polish. Model-written, and awaiting review by a native speaker. */
export const cheers: CheerTexts = {
  mute: 'Wycisz dźwięki',
  run: '{n} z rzędu!',
  allRight: 'Wszystko dobrze!',
  betterScore: 'Lepiej niż ostatnio!',
  betterPace: 'Szybciej niż ostatnio!',
  putRight: 'Poprawione błędy: {n}',
  longestRun: 'Najdłuższa seria: {n} z rzędu',
  showDetails: 'Szczegóły',
};
