// The ways to choose questions. Each gives `begin(now)` for a new sitting, `ask(now)` for the id of
// the next fact, and `mark(answer, now)`. Time is in seconds.

const EPOCH = Date.parse('2026-01-05T09:00:00Z');

/** Picks uniformly from all facts except the one just asked. */
function uniform({ facts, chance }) {
  let last;
  return {
    begin() {},
    ask() {
      const others = facts.filter(fact => fact !== last);
      last = others[Math.floor(chance() * others.length)];
      return last.id;
    },
    mark() {},
  };
}

/** The success rate that the matched Leitner and the oracle must keep. */
const FLOOR = 0.75;

/** Counts answers, and tells whether their success rate is below the floor. */
function successCount() {
  let spare = 0;
  return {
    add: correct => (spare += correct - FLOOR),
    isLow: () => spare < 0,
  };
}

const lowest = (items, score) => items.reduce((best, item) => (score(item) < score(best) ? item : best), items[0]);

/**
 * Five boxes. Pass n asks box k, shuffled, when 2^k divides n. Right moves a card up; a miss puts it in the first box.
 * When `matched` and below the floor, the pass waits while cards that were right last time take turns.
 */
const leitner =
  matched =>
  ({ facts, chance }) => {
    const cards = facts.map(({ id }) => ({ id, box: 0, extras: 0 }));
    const success = successCount();
    let pass = 0;
    let pile = [];
    let card;
    const deal = () =>
      cards
        .filter(({ box }) => pass % 2 ** box === 0)
        .map(due => [chance(), due])
        .sort(([a], [b]) => a - b);
    return {
      begin() {},
      ask() {
        const safe = matched && success.isLow() ? cards.filter(each => each.box > 0 && each !== card) : [];
        if (safe.length > 0) {
          card = lowest(safe, ({ extras }) => extras);
          card.extras++;
          return card.id;
        }
        for (; pile.length === 0; pile = deal()) pass++;
        [, card] = pile.pop();
        return card.id;
      },
      mark({ correct }) {
        success.add(correct);
        card.box = correct ? Math.min(4, card.box + 1) : 0;
      },
    };
  };

/**
 * Sees the learner, and works only on the easiest unknown facts that will reach the goal. It asks the one that has
 * waited longest. Below the floor it asks one that will probably be recalled, or failing that, the surest fact.
 */
function oracle({ learner, goal }) {
  const { ids, knows, recall } = learner;
  const askedAt = new Map();
  const success = successCount();
  let last;
  return {
    begin() {},
    ask(now) {
      const unknown = ids.filter(id => !knows(id, now));
      const needed = Math.max(2, Math.ceil(goal * ids.length) - ids.length + unknown.length);
      const open = unknown.slice(0, needed).filter(id => id !== last);
      const likely = open.filter(id => recall(id, now) >= FLOOR);
      const choice = success.isLow() ? likely : open;
      last =
        lowest(choice, id => askedAt.get(id) ?? -1) ??
        lowest(
          ids.filter(id => id !== last),
          id => -recall(id, now),
        );
      askedAt.set(last, now);
      return last;
    },
    mark: ({ correct }) => success.add(correct),
  };
}

/** The engine's own untimed race, a new game each sitting, with the memory of earlier ones. */
function adaptive({ engine, settings: raw, seed }) {
  const { raceGame, readSettings, factId, factOf, memorise, solve } = engine;
  const settings = readSettings(raceGame.settings, {
    ...raw,
    adaptive: true,
    roundSeconds: 'off',
    target: 1000,
  }).value;
  let memory = engine.EMPTY_MEMORY;
  let state;
  const openFact = () => factOf(raceGame.name, state.drawn.problem);
  return {
    begin(now) {
      const startedAt = new Date(EPOCH + now * 1000).toISOString();
      state = raceGame.start({ id: 'bench', seed: `${seed}/${now}`, startedAt, settings, memory }, 0);
    },
    ask: () => factId(openFact()),
    mark(answer, now) {
      memory = memorise(memory, openFact(), answer, EPOCH + now * 1000);
      const given = solve(state.drawn.problem) + (answer.correct ? 0 : 1);
      state = raceGame.move(state, { type: 'answer', given }, state.at + answer.ms);
    },
  };
}

/** The choosers, by name. */
export const CHOOSERS = {
  random: uniform,
  Leitner: leitner(false),
  matched: leitner(true),
  oracle,
  adaptive,
};
