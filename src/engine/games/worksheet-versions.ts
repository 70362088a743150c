import { range } from '../core/numbers';
import { randomAt, shuffled, type Random } from '../core/random';
import type { Sum } from '../questions/facts';
import { questionId, type Question } from '../questions/question';
import { factIdOf } from '../questions/fact-set';

/** Questions, in the order that they are asked. */
export type Questions = readonly Question<Sum>[];

/** How many shuffles may look for an order that no version has yet. A short quiz has few. */
const SHUFFLES = 50;

const factOf = ({ fact }: Questions[number]): string => factIdOf(fact);

/** Names an order, so that two can be compared. */
export const orderId = (questions: Questions): string => questions.map(questionId).join();

/** The questions in runs that each have no fact twice, or that each go once through a list of `listLength` lines. */
function runsOf(questions: Questions, listLength?: number): Questions[] {
  const runs: Questions[number][][] = [[]];
  for (const question of questions) {
    const run = runs[runs.length - 1];
    if (listLength ? run.length === listLength : run.some(other => factOf(other) === factOf(question))) runs.push([]);
    runs[runs.length - 1].push(question);
  }
  return runs;
}

/** Shuffles each run, and keeps a fact from coming twice running where two runs meet. */
function reordered(random: Random, runs: readonly Questions[]): Questions {
  return runs.reduceRight((later: Questions, run) => {
    const order = shuffled(random, run);
    if (later.length > 0 && factOf(order[order.length - 1]) === factOf(later[0])) order.reverse();
    return [...order, ...later];
  }, []);
}

/**
 * The same questions in `count` orders. The first is the screen's, and none repeats a fact before all have come. Give
 * `listLength` for a teacher's list, where 7 × 8 and 8 × 7 are no repeat.
 */
export function versionsOf(questions: Questions, seed: string, count: number, listLength?: number): Questions[] {
  const runs = runsOf(questions, listLength);
  const used = new Set<string>();
  return range(1, count).map(version => {
    const random = randomAt(seed, 'version', version);
    let order = questions;
    for (let left = SHUFFLES; left > 0 && used.has(orderId(order)); left--) order = reordered(random, runs);
    used.add(orderId(order));
    return order;
  });
}
