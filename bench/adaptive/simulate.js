import { newLearner } from './learners.js';
import { DAY } from './models.js';

/** Questions in a day's sitting. */
export const SITTING = 60;
/** A learner who is not done after this many days is stopped. */
export const MAX_DAYS = 100;

const CHECK_EVERY = 5;

const upTo = (min, max) => Array.from({ length: max - min + 1 }, (_, offset) => min + offset);

/** Every fact of some operations, in some times tables or with some totals, with its id and its two parts. */
export function factsOf({ factId, factOf }, { operations, tables, sums }) {
  const pairs = tables
    ? tables.flatMap(table => upTo(1, 12).map(other => [table, other]))
    : upTo(...sums).flatMap(total => upTo(0, total).map(part => [part, total - part]));
  const facts = new Map();
  for (const operator of operations)
    for (const [x, y] of pairs) {
      const id = factId(factOf('mathmatic-race', { operator, operands: operator === 'divide' ? [x * y, x] : [x, y] }));
      facts.set(id, { id, parts: [x, y] });
    }
  return [...facts.values()];
}

/** Teaches the learner of a case until the goal's share of facts is known. One seed is the same learner for every chooser. */
export function simulate(engine, trial, makeChooser, seed) {
  const { pool, goal = 0.9 } = trial;
  const chanceFor = use => {
    const random = engine.randomAt(String(seed), use);
    return () => random(0, 2 ** 30 - 1) / 2 ** 30;
  };
  const facts = factsOf(engine, pool.settings);
  const learner = newLearner(trial, facts, chanceFor);
  const chance = chanceFor('chooser');
  const chooser = makeChooser({ engine, settings: pool.settings, facts, seed, chance, learner, goal });
  let [questions, right, now] = [0, 0, 0];
  while (questions < SITTING * MAX_DAYS) {
    if (questions % SITTING === 0) {
      now = (questions / SITTING) * DAY;
      chooser.begin(now);
    }
    const answer = learner.answer(chooser.ask(now), now);
    now += answer.ms / 1000 + 1;
    chooser.mark(answer, now);
    questions++;
    right += Number(answer.correct);
    if (questions % CHECK_EVERY === 0 && learner.known(now) >= goal) return { questions, success: right / questions };
  }
  return { questions: Infinity, success: right / questions };
}
