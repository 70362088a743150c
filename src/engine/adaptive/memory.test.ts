import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerBond, answerRace, begin } from '../../../test/support/records';
import { bondGame, EMPTY_MEMORY, factId, factOf, memorise, raceGame, readMemory, readSession } from '..';
import { bondFact } from '../questions/facts';
import { factIdOf } from '../questions/fact-set';
import { readCard } from './cards';
import { factsIn } from './memory';
import { range } from '../core/numbers';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const TODAY = Date.parse('2026-03-02T09:15:00.000Z');
const FACT = { operator: 'multiply', operands: [7, 8] };
const [FAST, SLOW, WRONG] = [
  [true, 1000],
  [true, 4000],
  [false, 1000],
].map(([correct, ms]) => ({ correct, ms }));
const TABLES = { adaptive: true, roundSeconds: 'off', tables: '1-12' };

const memoryOf = facts => ({ ...EMPTY_MEMORY, facts });
const fixture = name => readFileSync(new URL(`../../../test/fixtures/${name}.json`, import.meta.url), 'utf8');

/** The ids of a game's first questions, all answered right. */
function askedWith(game, rules, memory, count) {
  let state = game.start({ ...begin(game, rules).session, memory }, 0);
  for (let turn = 0; turn < count; turn++) state = (game === bondGame ? answerBond : answerRace)(state);
  return state.session.attempts.map(attempt => factId(factOf(game.name, attempt)));
}

function tablesIn(trace, tables = range(1, 12)) {
  return Object.fromEntries(tables.flatMap(b => range(1, Math.min(b, 12)).map(a => [`multiply_${a}_${b}`, trace])));
}

describe('memorise', () => {
  test.each([
    ['a new fact, fast', undefined, FAST, [1, TODAY]],
    ['a fact that is right on a second day', [1, TODAY - 14 * HOUR], FAST, [2, TODAY]],
    ['a fact that is right twice in a sitting', [1, TODAY - HOUR], FAST, [1, TODAY - HOUR]],
    ['a new fact, slow', undefined, SLOW, [1, TODAY]],
    ['a new fact, wrong', undefined, WRONG, [0, TODAY]],
    ['a miss put right in the same sitting', [0, TODAY - HOUR], FAST, [0, TODAY - HOUR]],
    ['a miss put right the next morning', [0, TODAY - 14 * HOUR], FAST, [1, TODAY]],
    ['a known fact before it is due', [3, TODAY - 7 * DAY], FAST, [3, TODAY - 7 * DAY]],
    ['a known fact that is due', [3, TODAY - 8 * DAY], FAST, [4, TODAY]],
    ['a known fact that is due, slow', [3, TODAY - 8 * DAY], SLOW, [1, TODAY]],
    ['a known fact, wrong', [5, TODAY - HOUR], WRONG, [0, TODAY]],
    ['the top box', [5, TODAY - 40 * DAY], FAST, [5, TODAY]],
    ['a time from a clock that ran a year ahead', [0, TODAY + 365 * DAY], FAST, [1, TODAY]],
  ])('%s', (_, before, attempt, after) => {
    const facts = Object.freeze(before ? { multiply_7_8: before } : {});
    const memory = Object.freeze({ ...memoryOf(facts), pace: { multiply: 1500 } });
    expect(memorise(memory, FACT, attempt, TODAY).facts).toEqual({ multiply_7_8: after });
  });

  test.each([
    ['a slow typist', { multiply: 4000 }, 4],
    ['a player who is quick only at adding', { add: 1500 }, 4],
    ['a player whose pace is damaged', { multiply: 'quick' }, 4],
    ['a quick typist', { multiply: 1500 }, 1],
  ])('judges four seconds against the pace of %s', (_, pace, box) => {
    const memory = { ...memoryOf({ multiply_7_8: [3, TODAY - 8 * DAY] }), pace };
    expect(memorise(memory, FACT, SLOW, TODAY).facts.multiply_7_8).toEqual([box, TODAY]);
  });

  test('the pace follows right answers, is moved little by one long wait, and ignores misses', () => {
    const paceAfter = (...answers) =>
      answers.reduce((memory, answer) => memorise(memory, FACT, answer, TODAY), EMPTY_MEMORY).pace.multiply;
    expect(paceAfter(SLOW, WRONG)).toBe(4000);
    expect(paceAfter(SLOW, { correct: true, ms: 600_000 })).toBe(4589);
    expect(paceAfter(SLOW, ...Array(50).fill({ correct: true, ms: 2000 }))).toBeCloseTo(2000, -1);
    expect(paceAfter({ correct: true, ms: 0 }, { correct: true, ms: 0 })).toBe(1200);
  });

  test('keeps the 1,000 facts that changed last', () => {
    const full = memoryOf(Object.fromEntries(range(1, 1000).map(n => [`add_1_${n}`, [3, TODAY]])));
    const missed = memorise(full, { operator: 'add', operands: [1, 1] }, WRONG, TODAY);
    const ids = Object.keys(memorise(missed, FACT, FAST, TODAY).facts);
    expect(ids).toHaveLength(1000);
    expect([ids[0], ...ids.slice(-2)]).toEqual(['add_1_3', 'add_1_1', 'multiply_7_8']);
  });
});

describe('a game that begins with a memory', () => {
  test('asks a fact that was missed on an earlier day first, even one put right since', () => {
    const missed = memorise(memoryOf(tablesIn([3, TODAY - DAY])), FACT, WRONG, TODAY - DAY);
    const memory = range(1, 5).reduce((next, n) => memorise(next, FACT, FAST, TODAY - DAY + n * 60_000), missed);
    expect(askedWith(raceGame, TABLES, memory, 1)).toEqual(['multiply_7_8']);
    const bonds = memorise(memory, bondFact(13), WRONG, TODAY - DAY);
    expect(askedWith(bondGame, { adaptive: true }, bonds, 1)).toEqual(['bond_13']);
  });

  test('keeps a missed fact for the round that allows it', () => {
    const memory = memoryOf({ subtract_17_8: [0, TODAY - DAY] });
    const ids = askedWith(raceGame, { adaptive: true, roundSeconds: 5 }, memory, 5);
    expect(ids.map(id => id.split('_')[0])).toEqual(['add', 'add', 'add', 'subtract']);
    expect(ids[3]).toBe('subtract_17_8');
  });

  test('asks a hard fact that is in box 4 before easy ones in the same box', () => {
    const ids = askedWith(raceGame, { ...TABLES, tables: 7 }, memoryOf(tablesIn([4, TODAY - DAY])), 6);
    expect(ids.filter(id => /_(1|10)(_|$)/.test(id))).toEqual([]);
    expect(ids).toContain('multiply_7_8');
  });

  test('takes in only the facts that its settings allow', () => {
    const memory = memoryOf({ multiply_7_8: [0, 0], multiply_3_4: [0, 0], add_7_8: [0, 0], bond_7: [0, 0] });
    const setup = { ...begin(raceGame, { ...TABLES, tables: 7 }).session, memory };
    expect(raceGame.start(setup, 0).session.position.deck.cards).toEqual([[expect.any(Number), 999, 2, 7, 8]]);
  });

  test('goes to new facts when more are known than the deck holds', () => {
    const memory = memoryOf(tablesIn([4, TODAY - DAY], range(1, 27)));
    const ids = askedWith(raceGame, { ...TABLES, tables: '1-30' }, memory, 6);
    expect(ids.filter(id => id in memory.facts)).toEqual([]);
  });

  test('has room for known facts, however many were missed', () => {
    const memory = memoryOf({ ...tablesIn([0, TODAY - DAY], range(13, 30)), ...tablesIn([4, TODAY]) });
    const { session } = raceGame.start({ ...begin(raceGame, { ...TABLES, tables: '1-30' }).session, memory }, 0);
    expect(session.position.deck.cards.filter(([level]) => level >= 8)).toHaveLength(10);
    expect(readSession(session).value).toEqual(session);
  });

  test('has room for a well-known fact that is long overdue, among more weak ones than the deck holds', () => {
    const memory = memoryOf({
      ...tablesIn([3, TODAY], range(13, 24)),
      ...tablesIn([5, TODAY]),
      multiply_7_8: [4, TODAY - 90 * DAY],
    });
    expect(askedWith(raceGame, { ...TABLES, tables: '1-24' }, memory, 20)).toContain('multiply_7_8');
  });

  test.each([raceGame, bondGame])('$name ignores it without adaptive', game => {
    const memory = memoryOf({ add_2_3: [0, 0], bond_7: [0, 0] });
    expect(askedWith(game, {}, memory, 10)).toEqual(askedWith(game, {}, undefined, 10));
  });
});

describe('from day to day, at 50 questions a day', () => {
  /** The facts that a player is asked in some days. `isRight` sees each fact's id. */
  function metIn(days, rules, ms, isRight) {
    let memory = EMPTY_MEMORY;
    for (const day of range(1, days)) {
      const now = TODAY + day * DAY;
      const { session } = begin(raceGame, { ...rules, seed: `day ${day}`, startedAt: new Date(now).toISOString() });
      let state = raceGame.start({ ...session, memory }, 0);
      for (let turn = 0; turn < 50; turn++) {
        const fact = factOf(raceGame.name, state.drawn.problem);
        state = answerRace(state, isRight(factId(fact)), ms);
        memory = memorise(memory, fact, state.session.attempts[turn], now);
      }
    }
    return Object.keys(memory.facts);
  }

  test.each([2000, 3500, 12_000])('a player who is always right in %d ms meets all 78 facts in three days', ms => {
    expect(metIn(3, TABLES, ms, () => true)).toHaveLength(78);
  });

  test('a player who keeps missing two facts meets all 78 in four days', () => {
    expect(metIn(4, TABLES, 3500, id => !['multiply_6_7', 'multiply_3_4'].includes(id))).toHaveLength(78);
  });

  test('a player who never gets past the 1, 2 and 10 tables meets all 78 in a fortnight', () => {
    expect(metIn(14, TABLES, 8000, id => /_(1|2|10)(_|$)/.test(id))).toHaveLength(78);
  });

  test('a player who is always right meets all 222 facts with division in ten days', () => {
    expect(metIn(10, { ...TABLES, operations: '× ÷' }, 3500, () => true)).toHaveLength(222);
  });
});

describe('readMemory', () => {
  test.each([
    [null, 'format'],
    ['{"format":"math-game-memory","vers', 'format'],
    [{ ...EMPTY_MEMORY, format: 'other' }, 'format'],
    [{ ...EMPTY_MEMORY, version: '1' }, 'version'],
    [{ ...EMPTY_MEMORY, facts: [] }, 'facts'],
  ])('names what is wrong with %j', (input, field) => {
    expect(readMemory(input).error).toEqual({ code: 'field', field });
  });

  test('refuses a newer version by name, whatever its shape', () => {
    expect(readMemory({ format: EMPTY_MEMORY.format, version: 2 }).error).toEqual({ code: 'newer', version: 2 });
  });

  test('leaves out damaged facts, and keeps the rest and unknown fields', () => {
    const bad = { add_1: [0, 0], bond_1_2: [0, 0], bond_3: 4, bond_4: [6, 0], bond_5: [1], power_2_3: [0, 0] };
    const { value } = readMemory({ ...memoryOf({ ...bad, bond_9: [2, 5] }), note: 'kept' });
    expect(value).toEqual({ ...memoryOf({ bond_9: [2, 5] }), note: 'kept' });
    expect(memorise(value, FACT, FAST, TODAY).note).toBe('kept');
  });

  test('any text gives a named error, or a memory that both games can play from', () => {
    const text = fixture('memory-v1');
    const splice = (at, cut, put) => text.slice(0, at) + put + text.slice(at + cut);
    const number = fc.oneof(fc.nat(12), fc.nat(9999));
    const id = fc.tuple(
      fc.constantFrom('add', 'subtract', 'multiply', 'divide', 'bond'),
      fc.array(number, { maxLength: 3 }),
    );
    const trace = fc.oneof(fc.tuple(fc.nat(6), fc.double()), fc.tuple(fc.nat(5), fc.nat()), fc.jsonValue());
    const input = fc.oneof(
      fc.json(),
      fc.tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 })).map(edit => splice(...edit)),
      fc
        .dictionary(
          id.map(parts => parts.flat().join('_')),
          trace,
          { size: 'medium' },
        )
        .map(memoryOf),
    );
    const property = fc.property(input, stored => {
      const { value: memory, error } = readMemory(stored);
      if (error) return void expect(['field', 'newer']).toContain(error.code);
      expect(readMemory(memorise(memory, FACT, FAST, TODAY)).ok).toBe(true);
      for (const game of [raceGame, bondGame]) {
        const state = game.start({ ...begin(game, { adaptive: true }).session, memory }, 0);
        expect(readSession((game === bondGame ? answerBond : answerRace)(state).session).error).toBeUndefined();
      }
    });
    fc.assert(property, { seed: 6, numRuns: 600 });
  });
});

describe('what version 1 stored', () => {
  test('its memory opens', () => {
    const { value } = readMemory(fixture('memory-v1'));
    expect(value).toEqual(JSON.parse(fixture('memory-v1')));
    expect(factsIn(value)).toContainEqual([FACT, [0, TODAY]]);
  });

  test('its adaptive race resumes with its mark and its cards, and brings back its weakest fact', () => {
    const stored = JSON.parse(fixture('session-v1-adaptive'));
    let state = raceGame.restore(readSession(stored).value, 0);
    expect(state.session).toMatchObject({ attempts: stored.attempts, position: { deck: stored.position.deck } });
    for (let turn = 0; turn < 20; turn++) state = answerRace(state);
    const [weakest] = stored.position.deck.cards.map(readCard).sort((a, b) => a.level - b.level);
    expect(state.session.attempts.slice(-20).map(factIdOf)).toContain(factIdOf(weakest.fact));
  });
});

describe('what version 1 stores with its added fields', () => {
  test('a memory gives a race its pace and its rival', () => {
    const { value: memory } = readMemory(fixture('memory-v1-paced'));
    const { session } = begin(raceGame, {
      adaptive: true,
      remember: true,
      tables: '7 8',
      roundSeconds: 'off',
      target: 10,
    });
    const { deck, best } = raceGame.start({ ...session, memory }, 0).session.position;
    expect([deck.pace, best]).toEqual([memory.pace, Object.values(memory.bests)[0]]);
  });

  test('an adaptive race opens whole, and plays on', () => {
    const stored = JSON.parse(fixture('session-v1-adaptive-paced'));
    const { value } = readSession(stored);
    expect(value).toMatchObject(stored);
    expect(answerRace(raceGame.restore(value, 0)).answered).toBe(stored.attempts.length + 1);
  });
});
