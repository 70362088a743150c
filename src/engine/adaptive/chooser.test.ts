import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerBond, answerRace, begin, recordOf, toQuestion } from '../../../test/support/records';
import { bondGame, factId, factOf, puzzleSpan, raceGame, readSession, scoreOf, solve } from '..';
import { bondFact, OPERATORS, problemFact, problemFrom } from '../questions/facts';
import { range } from '../core/numbers';
import { factsOfRound } from '../games/race/rules';
import { anyProblem, everyProblem, factIdOf, isIn } from '../questions/fact-set';
import { randomAt } from '../core/random';
import { estimateFor, levelAfter, NEW_LEVEL } from './estimate';

const UNTIMED = { adaptive: true, roundSeconds: 'off', target: 1000 };
const TABLES = { ...UNTIMED, tables: '1-12' };
const SEEDS = ['a', 'b', 'c', 'd', 'e'];

const isBond = state => state.session.game === 'math-game';
const openId = state => factId(isBond(state) ? bondFact(state.puzzleNumber) : problemFact(state.drawn.problem));
const idsOf = ({ session }) => session.attempts.map(attempt => factId(factOf(session.game, attempt)));
const placesOf = (ids, id) => ids.flatMap((asked, place) => (asked === id ? place : []));
const gapsOf = places => places.slice(1).map((place, i) => place - places[i]);

/** Gives `count` answers. `player` sees the fact's id and the turn, and gives `+` right, `~` slow or `-` wrong. */
function play(from, count, player) {
  let state = from;
  for (let turn = 0; turn < count && state.session.outcome === 'playing'; turn++) {
    if (!isBond(state)) state = toQuestion(state);
    const mark = player(openId(state), turn);
    state = (isBond(state) ? answerBond : answerRace)(state, mark !== '-', mark === '~' ? 7000 : 1500);
  }
  return state;
}

const byMarks = marks => (_, turn) => marks[turn];
const knowing = share => id => (randomAt(id)(1, 100) <= 100 * share ? '+' : '-');

const anyMarks = fc.array(fc.constantFrom('+', '+', '~', '-'), { minLength: 30, maxLength: 120 });
const difficulty = fc.constantFrom('easy', 'medium', 'hard');
const seed = fc.string({ minLength: 1 });
const bondRules = fc.record({ seed, difficulty, doubles: fc.boolean(), adaptive: fc.constant(true) });
const raceRules = fc.record({
  seed,
  difficulty,
  adaptive: fc.constant(true),
  roundSeconds: fc.constantFrom(8, 30, 'off'),
  rounds: fc.constant(100),
  operations: fc.option(fc.subarray([...OPERATORS], { minLength: 1 }), { freq: 2 }),
  tables: fc.constantFrom(null, null, '1', '7 8', '1-99'),
  sums: fc.constantFrom(null, null, '3-3', '0-3', '10-20', '0-1000'),
});
const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 5, numRuns });

describe('the rules of the game still hold', () => {
  test('a Puzzle Number can be made, and never equals the one before', () => {
    check(30, bondRules, anyMarks, (rules, marks) => {
      const { settings, attempts } = play(begin(bondGame, rules), marks.length, byMarks(marks)).session;
      const numbers = attempts.map(attempt => attempt.expected);
      expect(range(...puzzleSpan(settings))).toEqual(expect.arrayContaining(numbers));
      expect(gapsOf(numbers)).not.toContain(0);
    });
  });

  test('a problem suits its round, is no repeat, and at most one in ten has a zero', () => {
    check(80, raceRules, anyMarks, (rules, marks) => {
      const { settings, attempts } = play(begin(raceGame, rules), marks.length, byMarks(marks)).session;
      const zeros = attempts.flatMap(({ operands }, place) => (operands.includes(0) ? place : []));
      expect(attempts.filter(attempt => !isIn(factsOfRound(settings, attempt.round))(attempt))).toEqual([]);
      expect(attempts.filter((attempt, i) => i > 0 && factId(attempt) === factId(attempts[i - 1]))).toEqual([]);
      expect(Math.min(...gapsOf(zeros))).toBeGreaterThanOrEqual(10);
    });
  });

  test.each([
    [{}, [1, 2, 3, 4, 7, 8, 13, 20]],
    [{ difficulty: 'easy' }, [9]],
    [{ tables: '7 15', operations: '× ÷' }, [1]],
    [{ sums: '10-14' }, [1]],
  ])('with %j, a round allows just what chance can draw', (rules, rounds) => {
    const { settings } = begin(raceGame, rules).session;
    const every = OPERATORS.flatMap(operator =>
      range(0, 32).flatMap(x => range(-1, 32).map(y => problemFrom(operator, x, y))),
    ).filter(({ operands }) => operands.every(operand => operand >= 0));
    for (const round of rounds) {
      const random = randomAt('draws', round);
      const topic = factsOfRound(settings, round);
      const drawn = topic.operators.flatMap(operator =>
        range(1, 9000).map(() => factId(anyProblem(random, operator, topic))),
      );
      const allowed = every.filter(isIn(topic)).map(factId);
      expect([...new Set(allowed)].sort()).toEqual([...new Set(drawn)].sort());
      expect(new Set(everyProblem(topic).map(factIdOf))).toEqual(new Set(every.filter(isIn(topic)).map(factIdOf)));
    }
  });

  test('the smallest pool, with one fact free of zeros, asks it both ways round in turn', () => {
    const state = play(begin(raceGame, { ...UNTIMED, sums: '3-3', operations: '+' }), 40, () => '-');
    const asked = state.session.attempts.map(factId);
    expect(asked.filter((id, i) => id === asked[i - 1])).toEqual([]);
    expect(asked.filter(id => id.includes('0')).length).toBeLessThanOrEqual(4);
    expect(asked).toHaveLength(40);
  });

  test.each([raceGame, bondGame])('a drill of an adaptive $name asks only the mistakes', game => {
    const parent = recordOf(game, { adaptive: true }, '+-++');
    const drill = play(game.drill(parent, { id: 'drill', startedAt: parent.startedAt }, 0), 5, () => '+');
    expect(idsOf(drill)).toEqual([idsOf({ session: parent })[1]]);
    expect(drill.session.position).not.toHaveProperty('deck');
  });
});

describe('the choice', () => {
  test.each([
    [raceGame, TABLES],
    [bondGame, { adaptive: true, difficulty: 'hard' }],
  ])('a missed fact returns after 10 to 20 others, and then again', (game, rules) => {
    for (const seed of SEEDS) {
      const ids = idsOf(play(begin(game, { ...rules, seed }), 60, (_, turn) => (turn === 2 ? '-' : '+')));
      const [first, second] = gapsOf(placesOf(ids, ids[2]));
      expect(range(11, 21)).toContain(first);
      expect(second).toBeGreaterThan(10);
    }
  });

  test('a slow fact returns sooner than a fluent one', () => {
    for (const seed of SEEDS) {
      const gapAfter = mark => {
        const ids = idsOf(play(begin(raceGame, { ...TABLES, seed }), 160, (_, turn) => (turn === 1 ? mark : '+')));
        return gapsOf(placesOf(ids, ids[1]))[0] ?? Infinity;
      };
      expect(gapAfter('~')).toBeLessThan(gapAfter('+'));
    }
  });

  test('a fact returns either way round', () => {
    const { attempts } = play(begin(raceGame, { ...UNTIMED, tables: 7 }), 100, () => '+').session;
    expect(attempts.map(factId)).toEqual(expect.arrayContaining(['multiply_7_8', 'multiply_8_7']));
  });

  test('a player who is always right meets nearly every fact before any comes again', () => {
    const ids = idsOf(play(begin(raceGame, TABLES), 78, () => '+'));
    expect(new Set(ids).size).toBeGreaterThanOrEqual(72);
  });

  const worthOf = (ability, x, level) =>
    estimateFor({ ability }, { fact: problemFrom('multiply', x, 8), level, age: 99 }).worth;

  test('after one right answer, a hard fact is worth more than an easy one that was never right', () => {
    expect(worthOf(100, 7, levelAfter(NEW_LEVEL, true, 0))).toBeGreaterThan(worthOf(100, 10, NEW_LEVEL));
  });

  test('for an able player, an easy fact that was right once is worth more than a hard one that is sure', () => {
    expect(worthOf(300, 10, levelAfter(NEW_LEVEL, true, 0))).toBeGreaterThan(worthOf(300, 7, 9));
  });

  test.each([{ tables: '7', operations: '× ÷' }, { sums: '6-7' }, { facts: '7x8, 56/7, 56/8, 3x4, 12/4' }])(
    'with %j, no problem shows all the numbers of the next',
    rules => {
      for (const seed of SEEDS) {
        const { attempts } = play(begin(raceGame, { ...UNTIMED, ...rules, seed }), 60, knowing(0.6)).session;
        const numbers = attempts.map(attempt => [...attempt.operands, solve(attempt)]);
        expect(numbers.slice(1).filter((next, i) => next.every(number => numbers[i].includes(number)))).toEqual([]);
      }
    },
  );

  test('facts that all give each other away still take turns', () => {
    const ids = idsOf(play(begin(raceGame, { ...UNTIMED, facts: '7x8, 56/7, 56/8' }), 12, () => '+'));
    expect(new Set(ids.slice(0, 3)).size).toBe(3);
    expect(ids.slice(3)).toEqual(ids.slice(0, -3));
  });

  test('a player who is always slow gets the same questions as one who is always quick', () => {
    const [slow, quick] = ['~', '+'].map(mark => idsOf(play(begin(raceGame, TABLES), 120, () => mark)));
    expect(slow).toEqual(quick);
  });

  test('new facts get hard for a player who is right, and easy for one who is wrong', () => {
    const followsRule = id => /_(1|10)(_|$)/.test(id);
    for (const seed of SEEDS) {
      const [strong, weak] = ['+', '-'].map(mark => idsOf(play(begin(raceGame, { ...TABLES, seed }), 15, () => mark)));
      expect(strong.slice(5).filter(followsRule)).toEqual([]);
      expect(weak.slice(5).filter(followsRule).length).toBeGreaterThanOrEqual(8);
    }
  });

  test.each([0.3, 0.5, 0.8])('a player who knows %d of the facts and learns none gets 75–80% right', share => {
    const states = SEEDS.map(seed => play(begin(raceGame, { ...TABLES, seed }), 300, knowing(share)));
    const rate = states.reduce((sum, { correct }) => sum + correct, 0) / (300 * SEEDS.length);
    expect(rate).toBeGreaterThanOrEqual(0.75);
    expect(rate).toBeLessThanOrEqual(0.8);
  });

  test('a player who knows nothing works on a few facts at a time, and still meets more', () => {
    const ids = idsOf(play(begin(raceGame, TABLES), 200, () => '-'));
    expect(new Set(ids.slice(-16)).size).toBeLessThanOrEqual(8);
    expect(new Set(ids).size).toBeGreaterThanOrEqual(25);
  });

  test('the facts of a very small pool take turns', () => {
    const ids = idsOf(play(begin(raceGame, { ...UNTIMED, facts: '7x8, 0x5, 9+6' }), 30, knowing(0.5)));
    expect(new Set(ids.slice(0, 3)).size).toBe(3);
    expect(ids.slice(3)).toEqual(ids.slice(0, -3));
  });

  test('the same seed and answers give the same questions, and another seed others', () => {
    const [a, b, c] = ['x', 'x', 'y'].map(seed => idsOf(play(begin(raceGame, { ...TABLES, seed }), 30, knowing(0.6))));
    expect(a).toEqual(b);
    expect(a).not.toEqual(c);
  });
});

describe('resuming', () => {
  function reopen(game, record) {
    const session = readSession(JSON.stringify(record));
    expect(session.error).toBeUndefined();
    return game.restore(session.value, 0);
  }

  test.each([
    [raceGame, raceRules],
    [bondGame, bondRules],
  ])('a record without its attempts carries on as the unbroken game does', (game, anyRules) => {
    check(30, anyRules, anyMarks, fc.nat(), (rules, marks, cut) => {
      const stop = cut % marks.length;
      const before = play(begin(game, rules), stop, byMarks(marks));
      const resumed = reopen(game, { ...before.session, attempts: [], earlier: scoreOf(before.session) });
      const [whole, rest] = [before, resumed].map(state => play(state, 40, knowing(0.7)).session);
      expect(rest.attempts).toEqual(whole.attempts.slice(before.answered));
      expect(rest.position).toEqual(whole.position);
    });
  });

  test.each([
    [raceGame, TABLES],
    [bondGame, { adaptive: true }],
  ])('a record without its deck makes one from its attempts, or starts afresh', (game, rules) => {
    const state = play(begin(game, rules), 20, knowing(0.6));
    const { deck, ...position } = state.session.position;
    expect(deck.cards.length).toBeGreaterThan(0);
    expect(openId(reopen(game, { ...state.session, position }))).toBe(openId(state));
    const bare = reopen(game, { ...state.session, position, attempts: [], earlier: scoreOf(state.session) });
    expect(play(bare, 1, () => '+').session.position.deck.cards).toHaveLength(1);
  });

  test('cards that the settings do not allow are never asked', () => {
    const cards = [
      [0, 50, 3, 7, 0],
      [0, 50, 1, 2, 9],
      [0, 50, 3, 7, 2],
      [0, 50, 4, 99],
      [0, 50, 0, 900, 1],
    ];
    for (const [game, rules] of [
      [raceGame, UNTIMED],
      [raceGame, { ...UNTIMED, sums: '0-9' }],
      [bondGame, { adaptive: true }],
    ]) {
      const { session } = begin(game, rules);
      const state = reopen(game, { ...session, position: { ...session.position, deck: { credit: 0, cards } } });
      const ages = play(state, 10, () => '+').session.position.deck.cards.map(([, age]) => age);
      expect(ages.slice(0, 5)).toEqual([60, 60, 60, 60, 60]);
    }
  });

  test.each([
    ['no object', 'deck'],
    ['no credit', { cards: [] }],
    ['a credit out of range', { credit: 1e9, cards: [] }],
    ['no list of cards', { credit: 0, cards: {} }],
    ['an ability out of range', { credit: 0, cards: [], ability: 1000 }],
    ['a pace that is no object', { credit: 0, cards: [], pace: 3000 }],
    ['a level for the rest out of range', { credit: 0, cards: [], rest: 10 }],
    ['too many cards', { credit: 0, cards: Array(81).fill([0, 0, 4, 5]) }],
    ...[
      null,
      [],
      [10, 0, 4, 5],
      [0, -1, 4, 5],
      [0, 0, 6, 5],
      [0, 0, 5, -1],
      [0, 0, 2, 7],
      [0, 0, 4, 7, 8],
      [0, 0, 2, '7', 8],
    ].map(card => [`the card ${JSON.stringify(card)}`, { credit: 0, cards: [card] }]),
  ])('a deck with %s is refused by name', (_, deck) => {
    for (const game of [raceGame, bondGame]) {
      const { session } = begin(game, { adaptive: true });
      const { error } = readSession({ ...session, position: { ...session.position, deck } });
      expect(error).toEqual({ code: 'field', field: 'position.deck' });
    }
  });

  test.each([{ sums: '0-1000' }, { sums: '1000-1000', operations: '-' }, { tables: '1-99', operations: '× ÷' }])(
    'with %j the deck stays under 1,500 characters',
    rules => {
      const { deck } = play(begin(raceGame, { ...UNTIMED, ...rules }), 400, () => '+').session.position;
      expect(deck.cards).toHaveLength(80);
      expect(JSON.stringify(deck).length).toBeLessThan(1500);
    },
  );
});
