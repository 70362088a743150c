import { enTeaching } from './teaching';

/** The texts on the screens of `<math-game>`. */
export const enBonds = {
  ...enTeaching,
  bondWelcome: 'Welcome to mini math game!',
  bondPrompt: 'Select two numbers that add up to {n}',
  pickDifferent: 'Pick two different numbers',
  pickWithin: 'Pick a number from 1 to {n}',
  takeBack: 'Take back {n}',
  wins: 'Win',
  losses: 'Lose',
};
