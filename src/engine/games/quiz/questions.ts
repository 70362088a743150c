import { range } from '../../core/numbers';
import { randomAt } from '../../core/random';
import { OPERATORS, TABLE_SPAN, type Problem, type Sum } from '../../questions/facts';
import { withoutRepeats } from '../../questions/order';
import { questionAbout, typedQuestion, type Asked, type FlatQuestion, type Question } from '../../questions/question';
import { factIdOf, LEVELS, PLUS_MINUS, factSetOf, type Listed, type FactSet } from '../../questions/fact-set';
import { DIFFICULTIES } from '../../settings/shared';
import type { QuizSession } from './record';
import { CHECK_FACTORS, type QuizSettings } from './settings';

/** A question of the quiz. */
export type QuizQuestion = Question<Sum>;

/** What decides the questions of a quiz. */
export type Seeded = Pick<QuizSession, 'seed' | 'settings'>;

/** The factors of the real check's warm-up. */
export const WARM_UP: readonly Problem['operands'][] = [
  [1, 12],
  [2, 2],
  [10, 10],
];

/** The tables, where the teacher has named none: the check's, or with `factors` those of the level. */
function defaultTables(
  { preset, operations, sums, factors }: QuizSettings,
  [low, high]: readonly number[],
): number[] | null {
  if (preset && (operations || factors || !sums)) return range(...CHECK_FACTORS);
  return factors && range(Math.max(1, low), high);
}

/** The problems that a quiz may ask. */
export function quizFacts(settings: QuizSettings, listed: Listed): FactSet {
  const { difficulty, preset, factors } = settings;
  const level = LEVELS[DIFFICULTIES.indexOf(difficulty)];
  const tables = settings.tables ?? defaultTables(settings, level.factors);
  return {
    ...factSetOf({ ...settings, tables }, level, difficulty === 'easy' ? PLUS_MINUS : OPERATORS, listed),
    multipliers: factors ?? (preset ? CHECK_FACTORS : TABLE_SPAN),
  };
}

/** The numbers that may be asked for. An operand must have only one possible value, unlike that of 0 × ? = 0 or 0 ÷ ? = 0. */
function askable({ operator, operands: [a, b] }: Problem, missing: QuizSettings['missing']): Asked[] {
  const hasOneValue = [operator !== 'multiply' || b > 0, PLUS_MINUS.includes(operator) || a > 0];
  const operands = (['first', 'second'] as const).filter((_, place) => missing !== 'result' && hasOneValue[place]);
  return missing === 'operand' && operands.length > 0 ? operands : ['result', ...operands];
}

/** A question about a problem. `turn` counts the repeats of its fact, and each repeat asks for a different number. */
export function questionAt({ seed, settings }: Seeded, problem: FlatQuestion, turn: number): QuizQuestion {
  // A gap that the teacher wrote stays where it is.
  if (problem.operator === 'equation' || problem.asked) return typedQuestion(problem);
  const numbers = askable(problem, settings.missing);
  const first = randomAt(seed, 'missing', factIdOf(problem))(0, numbers.length - 1);
  return questionAbout(problem, numbers[(first + turn) % numbers.length]);
}

/** Whether a quiz asks a list in the teacher's order. */
export function isInOrder({ order, facts }: QuizSettings): boolean {
  return order === 'listed' && !!facts;
}

/** The questions that a seed gives, in order, from a set of facts or a list. */
export function plannedQuestions({ seed, settings }: Seeded, listed: Listed): QuizQuestion[] {
  // A list in the teacher's order is the same for everyone, whatever their seed.
  const quiz = { seed: isInOrder(settings) ? 'listed' : seed, settings };
  const problems =
    (isInOrder(settings) && listed?.slice(0, settings.questions)) ||
    withoutRepeats(randomAt(seed, 'math-quiz'), quizFacts(settings, listed), settings.questions);
  const ids = problems.map(factIdOf);
  const turnAt = (index: number): number => ids.slice(0, index).filter(id => id === ids[index]).length;
  return problems.map((problem, index) => questionAt(quiz, problem, turnAt(index)));
}
