import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../../test/support/records';
import { bondGame, EMPTY_MEMORY, factId, raceGame, scoreOf } from '../../../engine';
import { bondFact, OPERATORS, problemFrom } from '../../../engine/questions/facts';
import { markFor, UNPLAYED } from './progress';
import { readSuspend, withHeader, SUSPEND_LIMIT, writeSuspend } from './suspend';

const FUZZ = { seed: 20260302, numRuns: 500 };

const playing = (game, settings, marks) => ({
  best: 12.5,
  done: false,
  game: recordOf(game, settings, marks, { end: false }),
});

function reopened(progress) {
  const data = writeSuspend(progress);
  expect(data).toMatch(/^mge1\.[\w.~-]+$/);
  expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
  return readSuspend(data).value;
}

function withExtra(progress, length) {
  const { game } = progress;
  return { ...progress, game: { ...game, position: { ...game.position, extra: 'x'.repeat(length) } } };
}

describe('suspend data', () => {
  test('is a first visit when empty, and reads the same with white space around it', () => {
    const progress = playing(bondGame, {}, '+-');
    expect(readSuspend(' ').value).toEqual(UNPLAYED);
    expect(readSuspend(` ${writeSuspend(progress)}\r\n`).value).toEqual(progress);
  });

  test('keeps every answer of a classic race', () => {
    const progress = playing(raceGame, {}, '++++-'.repeat(25).slice(1, -1));
    expect(reopened(progress)).toEqual(progress);
  });

  test('keeps any short game whole, in any script', () => {
    const name = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 }).map(text => `a${text}z`);
    const marks = fc.string({ unit: fc.constantFrom('+', '-', '~'), maxLength: 40 });
    const property = fc.property(
      fc.constantFrom(bondGame, raceGame),
      name,
      name,
      marks,
      fc.boolean(),
      (game, seed, player, play, adaptive) => {
        const progress = playing(game, { seed, player, adaptive }, play);
        expect(reopened(progress)).toEqual(progress);
      },
    );
    fc.assert(property, { ...FUZZ, numRuns: 100 });
  });

  test.each([
    [bondGame, { questions: 1000, difficulty: 'hard' }],
    [bondGame, { questions: 1000, difficulty: 'hard', adaptive: true }],
    [raceGame, { target: 1000, rounds: 100, tables: '1-99', sums: '0-1000' }],
    [raceGame, { target: 1000, rounds: 100, tables: '1-99', sums: '0-1000', adaptive: true }],
  ])('keeps score, position and the newest answers of the longest games (%#)', (game, settings) => {
    const progress = playing(
      game,
      { ...settings, seed: '九'.repeat(200), player: '🎲'.repeat(100) },
      '++-'.repeat(333),
    );
    const again = reopened(reopened(progress)).game;
    expect(scoreOf(again)).toEqual(scoreOf(progress.game));
    expect(again.position).toEqual(progress.game.position);
    expect(again.attempts).toEqual(progress.game.attempts.slice(again.earlier.answered));
  });

  test('gives up answers, then the name, then the extras of the position, and never the mark', () => {
    const progress = playing(raceGame, { player: '🎲'.repeat(100) }, '+'.repeat(60));
    const remaining = [1000, 1900, 2200, 3000].map(length => {
      const { attempts, player, position } = reopened(withExtra(progress, length)).game;
      return [attempts.length === progress.game.attempts.length, !!player, 'extra' in position];
    });
    expect(remaining).toEqual([
      [true, true, true],
      [false, true, true],
      [false, false, true],
      [true, false, false],
    ]);
    const huge = { ...progress, game: { ...progress.game, notes: 'x'.repeat(5000) } };
    expect(reopened(huge)).toEqual({ best: markFor(progress), done: false, game: null });
  });

  test.each(['math-game', 'mathmatic-race', 'mystery-number', 'long-race', 'finished', 'memory'])(
    'of version 1 opens: %s',
    name => {
      const { data, standing: progress } = JSON.parse(readFileSync(`test/fixtures/suspend-v1-${name}.json`, 'utf8'));
      expect(readSuspend(data).value).toMatchObject(progress);
    },
  );
});

describe('the memory in suspend data', () => {
  const HOUR = 36e5;
  const NOW = 492_000 * HOUR;
  const memoryOf = facts => ({ ...EMPTY_MEMORY, facts: Object.fromEntries(facts) });
  const sums = count =>
    memoryOf(Array.from({ length: count }, (_, i) => [`add_${i % 30}_${40 + Math.floor(i / 30)}`, [i % 6, NOW]]));

  test('keeps every kind of fact, in order, to the hour', () => {
    const number = fc.integer({ min: 1, max: 99 });
    const problem = fc.tuple(fc.constantFrom(...OPERATORS), number, number).map(parts => problemFrom(...parts));
    const fact = fc.tuple(fc.oneof(problem, number.map(bondFact)).map(factId), fc.nat(5), fc.nat(1000));
    const property = fc.property(fc.uniqueArray(fact, { selector: ([id]) => id, minLength: 1 }), facts => {
      const ordered = facts.sort((a, b) => b[2] - a[2]);
      const at = extra => ordered.map(([id, box, age]) => [id, [box, NOW - age * HOUR + extra]]);
      expect(Object.entries(reopened({ ...UNPLAYED, memory: memoryOf(at(12_345)) }).memory.facts)).toEqual(at(0));
    });
    fc.assert(property, FUZZ);
  });

  test('keeps the pace and the best races, even when facts must give way', () => {
    const added = { pace: { add: 4200, multiply: 6100 }, bests: { ro7ouv: [101, 254_000] } };
    const progress = playing(raceGame, { adaptive: true, tables: '2-12' }, '++-'.repeat(40));
    for (const count of [3, 1000]) {
      expect(reopened({ ...progress, memory: { ...sums(count), ...added } }).memory).toMatchObject(added);
    }
  });

  test('is not spoilt by one fact from a wrong clock', () => {
    const memory = memoryOf([
      ['bond_5', [3, NOW + 1e5 * HOUR]],
      ['bond_6', [2, NOW]],
    ]);
    expect(reopened({ ...UNPLAYED, memory }).memory.facts).toEqual({
      bond_5: [3, NOW - 1295 * HOUR],
      bond_6: [2, NOW],
    });
  });

  test('gives way to the position, weakest facts last, and comes before the answers', () => {
    const progress = playing(raceGame, { adaptive: true, tables: '2-12' }, '++-'.repeat(40));
    const [roomy, tight] = [150, 1000].map(count => reopened({ ...progress, memory: sums(count) }));
    expect(roomy.memory).toEqual(sums(150));
    expect(roomy.game.attempts.length).toBeGreaterThan(0);
    expect(roomy.game.earlier.answered).toBeGreaterThan(0);
    expect(new Set(Object.values(tight.memory.facts).map(([box]) => box))).toEqual(new Set([0, 1]));
    expect([tight.game.attempts, tight.game.position]).toEqual([[], progress.game.position]);
    expect(markFor(tight)).toBe(markFor(progress));
  });

  test.each([7, { hour: 'x', facts: '' }, { hour: 5, facts: '~zzzzz~!' }])(
    'that is damaged loses no mark: %j',
    memory => {
      const { best, memory: read } = readSuspend(withHeader({ ...UNPLAYED, best: 80, memory }, '')).value;
      expect([best, read?.facts ?? {}]).toEqual([80, {}]);
    },
  );
});

describe('bad suspend data', () => {
  const progress = playing(raceGame, {}, '++-+');
  const data = writeSuspend(progress);
  function expectNamed(result) {
    expect(result.ok ? 'value' : result.error.code).toMatch(/^(value|not-record|newer|field|setting)$/);
  }

  test('is refused by name', () => {
    expect(readSuspend('{"slide":3}').error).toEqual({ code: 'not-record' });
    expect(readSuspend('mge2.anything').error).toEqual({ code: 'newer', version: 2 });
    expect(readSuspend(data + 'x'.repeat(64_000)).error).toEqual({ code: 'not-record' });
    expect(readSuspend(withHeader({ ...UNPLAYED, best: 101 }, '')).error).toEqual({ code: 'field', field: 'best' });
  });

  test('is refused wherever it is cut', () => {
    for (let length = 1; length < data.length; length++) expect(readSuspend(data.slice(0, length)).ok).toBe(false);
  });

  test('is refused whichever character changes', () => {
    const property = fc.property(fc.nat(data.length - 1), fc.string({ unit: 'binary', maxLength: 3 }), (at, text) => {
      const changed = data.slice(0, at) + text + data.slice(at + 1);
      const result = readSuspend(changed);
      if (result.ok) expect(result.value).toEqual(progress);
      else expectNamed(result);
    });
    fc.assert(property, FUZZ);
  });

  test('gives a value or a named error for any text, and for anything behind a right checksum', () => {
    const text = fc.string({ unit: 'binary' });
    const rows = fc.string({ unit: fc.constantFrom(...'0123z_~-'), maxLength: 60 });
    const { attempts, ...head } = progress.game;
    const field = fc.constantFrom(...Object.keys(progress.game), 'earlier');
    const game = fc.oneof(
      fc.jsonValue(),
      fc.constant(head),
      fc.tuple(field, fc.jsonValue()).map(([key, value]) => ({ ...head, [key]: value })),
    );
    const heads = fc.oneof(
      fc.jsonValue(),
      game.map(value => ({ ...progress, game: value })),
    );
    const inputs = fc.oneof(
      text,
      text.map(rest => `mge1.${rest}`),
      fc.tuple(heads, rows).map(parts => withHeader(...parts)),
    );
    fc.assert(
      fc.property(inputs, input => expectNamed(readSuspend(input))),
      { ...FUZZ, numRuns: 3000 },
    );
  });
});
