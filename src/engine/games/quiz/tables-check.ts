// The questions of a rehearsal of England's Multiplication Tables Check. docs/page-authors/math-quiz.md gives the sources.
import { range } from '../../core/numbers';
import { pick, randomAt, shuffled, type Random } from '../../core/random';
import type { Problem } from '../../questions/facts';
import { factIdOf, PLUS_MINUS } from '../../questions/fact-set';
import { questionAbout } from '../../questions/question';
import { isTablesCheck, type QuizGame, type QuizState } from './moves';
import { questionAt, quizFacts, WARM_UP, type QuizQuestion, type Seeded } from './questions';
import { CHECK_FACTORS, CHECK_QUESTIONS, type QuizSettings } from './settings';
import { withPlan } from './with-plan';

/** The tables that are learnt first. Together they come three times or more, and their own limits add up to seven. */
const EARLY_TABLES = [2, 5, 10];
const MIN_EARLY = 3;

/** The fewest times that a number is a first factor. It may come up to twice more. */
function minCountOf(factor: number): number {
  if (factor === 2 || factor === 10) return 0;
  return factor < 6 || factor === 11 ? 1 : 2;
}

/** One factor for each question, within the limits. */
function drawFactors(random: Random): number[] {
  const all = range(...CHECK_FACTORS);
  const certain = all.flatMap(factor => Array<number>(minCountOf(factor)).fill(factor));
  for (;;) {
    const factors = [...certain, ...shuffled(random, [...all, ...all])].slice(0, CHECK_QUESTIONS);
    if (factors.filter(factor => EARLY_TABLES.includes(factor)).length >= MIN_EARLY) return shuffled(random, factors);
  }
}

/** The problems of one check. The second factors keep to the same limits as the first. */
function checkProblems(random: Random): Problem[] {
  for (;;) {
    const [firsts, seconds] = [drawFactors(random), drawFactors(random)];
    const problems = new Map<string, Problem>();
    for (const first of firsts) {
      const open = seconds
        .map((second): Problem => ({ operator: 'multiply', operands: [first, second] }))
        .filter(problem => !problems.has(factIdOf(problem)));
      // The factors that are left may all make a repeat. Then the draw begins again.
      if (open.length === 0) break;
      const problem = pick(random, open);
      seconds.splice(seconds.indexOf(problem.operands[1]), 1);
      problems.set(factIdOf(problem), problem);
    }
    if (problems.size === CHECK_QUESTIONS) return [...problems.values()];
  }
}

/** Whether a quiz has the weights of the tables check. Another length or any choice of facts drops them. */
export function hasCheckWeights(settings: QuizSettings): boolean {
  const { preset, questions, adaptive, operations, tables, sums, factors, facts, topics } = settings;
  return (
    !!preset &&
    questions === CHECK_QUESTIONS &&
    ![adaptive, operations, tables, sums, factors, facts, topics].some(Boolean)
  );
}

/** The questions that a seed gives with the check's weights. Undefined for a quiz without them. */
export function checkQuestions(quiz: Seeded): QuizQuestion[] | undefined {
  if (!hasCheckWeights(quiz.settings)) return undefined;
  return checkProblems(randomAt(quiz.seed, 'math-quiz')).map(problem => questionAt(quiz, problem, 0));
}

/** The warm-up of the tables check. A check of sums adds the same numbers. */
function warmUpQuestions({ settings }: Seeded): QuizQuestion[] {
  const operator = quizFacts(settings, null).operators.every(each => PLUS_MINUS.includes(each)) ? 'add' : 'multiply';
  return WARM_UP.map(operands => questionAbout({ operator, operands }));
}

/** A check that has not begun opens on its warm-up, for which the record's clock does not run. */
function warmingUp(state: QuizState): QuizState {
  const { session } = state;
  if (!isTablesCheck(session) || session.position.index > 0 || session.position.ms > 0) return state;
  const warmUp = warmUpQuestions(session);
  return { ...state, warmUp, question: warmUp[0], at: null };
}

/** Adds the warm-up and the weights of `preset="tables-check"` to a quiz. */
export function quizWithCheck(plain: QuizGame): QuizGame {
  const game = withPlan(plain, ({ session }) => {
    const planned = checkQuestions(session);
    return planned && { planned };
  });
  return {
    ...game,
    start: (setup, now) => warmingUp(game.start(setup, now)),
    restore: (session, now) => warmingUp(game.restore(session, now)),
  };
}
