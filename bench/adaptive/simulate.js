import { DAY, newLearner } from './learners.js';

/** Questions in a day's sitting. */
export const SITTING = 60;
/** A learner who is not done after this many days is stopped. */
export const MOST_DAYS = 100;

const CHECK_EVERY = 5;
const GOAL = 0.9;

/** Every fact of some operations in some times tables, with its id and its two parts. */
export function factsOf({ factId, factOf }, { operations, tables }) {
  const facts = new Map();
  for (const operator of operations)
    for (const table of tables)
      for (let other = 1; other <= 12; other++) {
        const operands = operator === 'divide' ? [table * other, table] : [table, other];
        const id = factId(factOf('mathmatic-race', { operator, operands }));
        facts.set(id, { id, parts: [table, other] });
      }
  return [...facts.values()];
}

/** Teaches one learner until 90% of the facts are known. One seed is the same learner for every chooser. */
export function simulate({ engine, settings, model, share, makeChooser, seed }) {
  const chanceFor = use => {
    const random = engine.randomAt(String(seed), use);
    return () => random(0, 2 ** 30 - 1) / 2 ** 30;
  };
  const facts = factsOf(engine, settings);
  const learner = newLearner(model, facts, share, chanceFor('learner'));
  const chooser = makeChooser({ engine, settings, facts, seed, chance: chanceFor('chooser') });
  let [questions, right, now] = [0, 0, 0];
  while (questions < SITTING * MOST_DAYS) {
    if (questions % SITTING === 0) {
      now = (questions / SITTING) * DAY;
      chooser.begin(now);
    }
    const answer = learner.answer(chooser.ask(), now);
    now += answer.ms / 1000 + 1;
    chooser.mark(answer, now);
    questions++;
    right += Number(answer.correct);
    if (questions % CHECK_EVERY === 0 && learner.known(now) >= GOAL) return { questions, success: right / questions };
  }
  return { questions: Infinity, success: right / questions };
}
