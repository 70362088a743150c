// The ways to choose questions. Each gives `begin(now)` for a new sitting, `ask()` for the id of
// the next fact, and `mark(answer, now)`. Time is in seconds.

const EPOCH = Date.parse('2026-01-05T09:00:00Z');

/** Every fact is as likely as any other, but for the one just asked. */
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

/** Five boxes. Pass n asks box k, shuffled, when 2^k divides n. Right moves a card up; a miss puts it in the first box. */
function leitner({ facts, chance }) {
  const cards = facts.map(({ id }) => ({ id, box: 0 }));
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
      for (; pile.length === 0; pile = deal()) pass++;
      [, card] = pile.pop();
      return card.id;
    },
    mark({ correct }) {
      card.box = correct ? Math.min(4, card.box + 1) : 0;
    },
  };
}

/** The engine's own untimed race, a new game each sitting, with or without the memory of earlier ones. */
const adaptive =
  remember =>
  ({ engine, settings: raw, seed }) => {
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
        if (remember) memory = memorise(memory, openFact(), answer, EPOCH + now * 1000);
        const given = solve(state.drawn.problem) + (answer.correct ? 0 : 1);
        state = raceGame.move(state, { type: 'answer', given }, state.at + answer.ms);
      },
    };
  };

/** The choosers, by name. */
export const CHOOSERS = { random: uniform, Leitner: leitner, adaptive: adaptive(true), 'no memory': adaptive(false) };
