// The words that several games use.
import { msg } from '@lit/localize';
import type { OperationName } from '../../engine/games/mystery/operations';
import type { Difficulty } from '../../engine/settings/shared';
import { plural } from './language';
import { teacherI18n } from './phrases';

/** "20 questions". */
export function questionCount(count: number): string {
  return plural(msg('{count, plural, one {# question} other {# questions}}'), { count });
}

/** The name of the button that sets the number of questions. */
export function makeItQuestions(count: number): string {
  return plural(msg('{count, plural, one {Make it # question} other {Make it # questions}}'), { count });
}

/** The difficulties as labels. */
export const DIFFICULTY_LABELS: Readonly<Record<Difficulty, string>> = {
  easy: teacherI18n.text('easy'),
  medium: teacherI18n.text('medium'),
  hard: teacherI18n.text('hard'),
};

/** A difficulty, to go in brackets or in a list of settings. */
export function difficultyPhrase(difficulty: Difficulty): string {
  return { easy: msg('easy'), medium: msg('medium'), hard: msg('hard') }[difficulty];
}

const OPERATION_PHRASES: Readonly<Record<OperationName, string>> = {
  add: msg('add', { desc: 'A kind of sum, in a list of settings. So are subtract, multiply and divide.' }),
  subtract: msg('subtract'),
  multiply: msg('multiply'),
  divide: msg('divide'),
  double: msg('double', { desc: 'A kind of step in a trick, in a list of settings: doubling a number.' }),
  halve: msg('halve'),
  'subtract-from': msg('subtract from a number'),
};

/** Some operations, to go in a list of settings: "add and subtract". */
export function operationNames(names: readonly OperationName[]): string {
  return teacherI18n.list(names.map(name => OPERATION_PHRASES[name]));
}
