import { enTeaching } from './teaching';
import { enTimed } from './timed';

/** The texts on the screens of `<mathmatic-race>`. */
export const enRace = {
  ...enTimed,
  ...enTeaching,
  raceWelcome: { one: 'Race to {count} point!', other: 'Race to {count} points!' },
  round: 'Round',
  nextRound: 'Ready for round {n}?',
  won: 'Game Over. You Win!',
  praise: { one: 'Amazing! You needed only {count} round.', other: 'Amazing! You needed only {count} rounds.' },
  pointsMade: { one: '{count} point', other: '{count} points' },
  bestBeaten: 'You beat your best!',
};
