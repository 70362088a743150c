import { range } from '../../src/engine/core/numbers';
import { randomAt, shuffled, type Random } from '../../src/engine/core/random';
import { questionId } from '../../src/engine/questions/question';
import { factIdOf } from '../../src/engine/questions/topic';
import type { Questions } from '../worksheet/worksheet';

/** How many shuffles may look for an order that no version has yet. A short quiz has few. */
const SHUFFLES = 50;

const factOf = ({ fact }: Questions[number]): string => factIdOf(fact);

/** Names an order, so that two can be compared. */
export const orderId = (questions: Questions): string => questions.map(questionId).join();

/** The questions in runs that each have no fact twice. */
function runsOf(questions: Questions): Questions[] {
  const runs: Questions[number][][] = [[]];
  for (const question of questions) {
    if (runs[runs.length - 1].some(other => factOf(other) === factOf(question))) runs.push([]);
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

/** The same questions in `count` orders. The first is the screen's, and none repeats a fact before all have come. */
export function versionsOf(questions: Questions, seed: string, count: number): Questions[] {
  const runs = runsOf(questions);
  const used = new Set<string>();
  return range(1, count).map(version => {
    const random = randomAt(seed, 'version', version);
    let order = questions;
    for (let left = SHUFFLES; left > 0 && used.has(orderId(order)); left--) order = reordered(random, runs);
    used.add(orderId(order));
    return order;
  });
}
