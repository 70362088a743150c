import { enSteps } from './basics';
import { enRevealed } from './revealed';

/** The texts on the screens of `<mystery-number>`. */
export const enMystery = {
  ...enSteps,
  ...enRevealed,
  mysteryWelcome: 'I can find the number in your head!',
  choose: 'How hard should it be?',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  think: 'Think of a whole number from 1 to {n}',
  stepCount: 'Step {n} of {total}',
  askResult: 'What number do you have now?',
  impossible: 'Hmm, no number from 1 to {n} leads to {given}. Check the steps and try again.',
  reveal: 'Your mystery number is {n}',
  ownNumberWithin: 'Type a number from 1 to {n}.',
  playAgain: 'Play again?',
  thanks: 'Thanks for playing!',
  'step-add': 'Add {n}',
  'step-subtract': 'Subtract {n}',
  'step-double': 'Double it',
  'step-halve': 'Halve it',
  'step-multiply': 'Multiply by {n}',
  'step-divide': 'Divide by {n}',
  'step-subtract-from': 'Subtract it from {n}',
};
