// A simulated child: a memory model, the facts known at the start, and a way of typing.
import { normal } from '../support.js';
import { DAY, halfKnown, MODELS } from './models.js';

const SLIP = 0.03;
const GUESS = 0.03;

/** How long an answer takes, from the time that a quick typist would need. */
export const TYPISTS = {
  quick: ms => ms,
  'twice as slow': ms => 2 * ms,
  'four times as slow': ms => 4 * ms,
  // Finding the keys takes long and varies, which hides most of the thinking time.
  hunting: (ms, chance) => ms + 2000 + 2000 * chance(),
  // One answer in twenty waits while the child looks elsewhere.
  uneven: (ms, chance) => 1.5 * ms * Math.exp(0.5 * normal(chance)) + (chance() < 0.05 ? 20_000 : 0),
};

/** How hard most pupils find a fact, from 0 to 5. Large results are harder, and 1, 10, 5 and equal parts are easier. */
function usualHardness({ parts: [x, y] }) {
  const hasRule = [x, y].some(part => part <= 1 || part === 10);
  return hasRule ? 0 : Math.log(x * y) - (x === 5 || y === 5) - 0.4 * (x === y);
}

/** How hard a fact is for one child, from its two parts. The easiest facts are the ones known at the start. */
const HARDNESS = {
  'small numbers': ({ parts }, chance) => Math.min(...parts) + 8 * chance(),
  // Each child differs a good deal from the usual order.
  'as pupils find them': (fact, chance) => usualHardness(fact) + 1.5 * normal(chance),
};

const easiestFirst = (facts, hardnessOf) =>
  facts.map(fact => ({ id: fact.id, hardness: hardnessOf(fact) })).sort((a, b) => a.hardness - b.hardness);

/** The traces of a child who is sure of `share` of the facts, and does not know the others. */
function sureOrUnknown({ model, share, order = 'small numbers' }, facts, chance) {
  return easiestFirst(facts, fact => HARDNESS[order](fact, chance)).map(({ id }, rank) => [
    id,
    MODELS[model](rank < share * facts.length, 0.6 + (0.8 * rank) / facts.length),
  ]);
}

/** The traces of a child whose log-odds of recall are `ability` at about 3 × 4, and fall with each fact's difficulty. */
function halfKnowing({ ability, rate }, facts, chance) {
  const difficultyOf = fact => 0.8 * (usualHardness(fact) - 2.5) + 0.4 * normal(chance);
  return easiestFirst(facts, difficultyOf).map(({ id, hardness }) => [id, halfKnown(ability - hardness, rate)]);
}

/** The learner of a case. `chanceFor` gives a source of chance for each use. */
export function newLearner({ typist = 'quick', ...trial }, facts, chanceFor) {
  const [chance, typingChance] = ['learner', 'typist'].map(chanceFor);
  const traces = new Map((trial.model ? sureOrUnknown : halfKnowing)(trial, facts, chance));
  const knows = (id, now) => traces.get(id).recall(now + DAY) >= 0.8;
  return {
    /** Answers a fact and sees it marked. A shaky fact takes longer. */
    answer(id, now) {
      const trace = traces.get(id);
      const recall = trace.recall(now);
      const recalled = chance() < recall;
      trace.study(now, recalled, chance);
      const correct = chance() < (recalled ? 1 - SLIP : GUESS);
      const quickMs = (1200 + 3500 * (1 - recall)) * (1 + 1.7 * chance() ** 2);
      return { correct, ms: Math.round(TYPISTS[typist](quickMs, typingChance)) };
    },
    /** The facts' ids, easiest first. */
    ids: [...traces.keys()],
    /** The chance of recalling a fact now. */
    recall: (id, now) => traces.get(id).recall(now),
    /** Whether a fact has at least an 80% chance of recall a day from now. */
    knows,
    /** The share of facts that are known. */
    known: now => facts.filter(({ id }) => knows(id, now)).length / facts.length,
  };
}
