import { enEssentials } from './essentials';
import { enTitles } from './titles';

/** The texts that every element has: common buttons, marks and spoken sums. */
export const enShared = {
  ...enEssentials,
  ...enTitles,
  start: 'Start',
  resume: 'Resume',
  endGame: 'End Game',
  newGame: 'New Game',
  close: 'Close',
  answer: 'Your answer',
  submit: 'Check',
  erase: 'Delete',
  keypad: 'Keypad',
  typeNumber: 'Type a whole number, like 12.',
  right: 'Right!',
  notQuite: 'Not quite.',
  gameOver: 'Game Over',
  practiceLeft: 'To practise',
  noAnswers: 'No answers',
  lineUnanswered: 'Not answered: {n}',
  loadFailed: 'Part of this game did not load. Trying again…',
};

/** The key of a text that every element has. */
export type SharedKey = keyof typeof enShared;
