import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin, recordOf } from '../../../test/support/records';
import { bondGame, factGrids, latestSessions, mysteryGame, raceGame, readSession, scoreOf, tallyOf } from '..';

const GAMES = { 'math-game': bondGame, 'mathmatic-race': raceGame, 'mystery-number': mysteryGame };
const fixture = name =>
  JSON.parse(readFileSync(new URL(`../../../test/fixtures/session-v1-${name}.json`, import.meta.url), 'utf8'));
const [bond, race, mystery] = Object.keys(GAMES).map(fixture);

function changed(record, path, value) {
  const copy = structuredClone(record);
  const keys = path.split(/[.[\]]+/).filter(Boolean);
  keys.slice(0, -1).reduce((object, key) => object[key], copy)[keys.at(-1)] = value;
  return copy;
}

test('the version 1 samples open whole, and carry on where they stood', () => {
  const [puzzle, running, trick] = [bond, race, mystery].map(record => {
    const { value } = readSession(record);
    expect(value).toMatchObject(record);
    return GAMES[record.game].restore(value, 0);
  });
  expect({
    puzzle: puzzle.puzzleNumber,
    problem: running.drawn.problem,
    points: running.correct,
    steps: trick.steps,
  }).toMatchInlineSnapshot(`
    {
      "points": 4,
      "problem": {
        "operands": [
          1,
          0,
        ],
        "operator": "multiply",
      },
      "puzzle": 7,
      "steps": [
        {
          "amount": 5,
          "operation": "multiply",
        },
        {
          "amount": 5,
          "operation": "subtract",
        },
        {
          "amount": 2,
          "operation": "double",
        },
        {
          "amount": 3,
          "operation": "add",
        },
        {
          "amount": 1,
          "operation": "subtract",
        },
      ],
    }
  `);
});

test('a sparse record gets the version 1 defaults', () => {
  const { value } = readSession({
    ...race,
    settings: { difficulty: 'medium' },
    position: { round: 3, index: 2, msLeft: 25_900 },
  });
  expect(value.settings).toEqual(begin(raceGame).session.settings);
  expect(raceGame.restore(value, 0).phase).toBe('paused');
  const bare = record => readSession({ ...record, settings: undefined, position: null, player: null }).value.position;
  expect(bare({ ...bond, earlier: { answered: 10, correct: 9 } })).toMatchObject({
    index: bond.attempts.length + 10,
    pick: null,
  });
  expect(bare(mystery).stage).toBe('choose');
  expect(readSession({ ...mystery, settings: { difficulty: 'easy' }, position: {} }).value.position.stage).toBe(
    'steps',
  );
});

test('unknown fields are kept at every level, and through play', () => {
  const paths = ['school', 'settings.later', 'position.later', 'attempts[0].later'];
  const record = paths.reduce((next, path) => changed(next, path, { kept: [null] }), bond);
  const { session } = bondGame.move(bondGame.restore(readSession(record).value, 0), { type: 'end' }, 0);
  expect([session.school, session.settings.later, session.position.later, session.attempts[0].later]).toEqual(
    paths.map(() => ({ kept: [null] })),
  );
});

test('it reads JSON text with a BOM and CRLF, and gives a frozen copy', () => {
  const { value } = readSession(`\ufeff${JSON.stringify(race, null, 2).replaceAll('\n', '\r\n')}`);
  expect(value).toEqual(readSession(race).value);
  expect([value, value.attempts, value.attempts[0].operands, race].map(Object.isFrozen)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('what is no record, or a newer one, is refused by name', () => {
  const loop = { ...bond };
  loop.self = loop;
  const deep = { ...bond, deep: JSON.parse('['.repeat(50) + ']'.repeat(50)) };
  for (const input of [undefined, null, 7, '', '{"format"', [], {}, loop, deep])
    expect(readSession(input).error).toEqual({ code: 'not-record' });
  expect(readSession({ format: bond.format, version: 2 }).error).toEqual({ code: 'newer', version: 2 });
  expect(readSession(changed(race, 'settings.target', 0)).error).toMatchObject({ code: 'setting', setting: 'target' });
});

test.each([
  ...Object.entries({
    version: '1',
    id: '',
    game: 'chess',
    seed: 7,
    settings: [],
    player: 5,
    startedAt: '2026-13-45',
    activeMs: -1,
    revision: 1.5,
    outcome: 'drawn',
    position: 'end',
    attempts: {},
    earlier: { answered: 1, correct: 2 },
    practiceOf: 3,
    pauses: -1,
    'position.index': 1e9,
    'position.pick': 10,
    'position.queue': [18],
    'attempts[1]': null,
    'attempts[0].given': 99,
    'attempts[0].correct': false,
    'attempts[0].operands': [1],
    'attempts[0].ms': 'fast',
  }).map(([path, value]) => ['math-game', path, value]),
  ['math-game', 'position.queue', []],
  ['mathmatic-race', 'position.round', 26],
  ['mathmatic-race', 'position.msLeft', 30_001],
  ['mathmatic-race', 'position.msLeft', null],
  ['mathmatic-race', 'position.queue', [{ operator: 'divide', operands: [1, 0] }]],
  ['mathmatic-race', 'attempts[0].expected', -1],
  ['mathmatic-race', 'attempts[0].operator', 'power'],
  ['mystery-number', 'position.stage', 'done'],
  ['mystery-number', 'position.difficulty', null],
  ['mystery-number', 'position.step', 9],
  ['mystery-number', 'position.given', 'x'],
  ['mystery-number', 'attempts[0].steps', [{}]],
  ['mystery-number', 'attempts[0].revealed', 0.5],
])('a %s record with a bad %s (%j) is refused by name', (game, field, value) => {
  expect(readSession(changed(fixture(game), field, value)).error).toEqual({ code: 'field', field });
});

test('a race cannot be waiting for a round after its last', () => {
  expect(readSession({ ...race, position: { round: 25, msLeft: 0 } }).error.field).toBe('position.msLeft');
});

test('a damaged record is refused, or else restores and analyses', () => {
  const pathsOf = (value, path = '') =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, item]) => [
      path + key,
      ...pathsOf(item, `${path}${key}.`),
    ]);
  const place = fc.constantFrom(
    ...[bond, race, mystery].flatMap(record => pathsOf(record).map(path => [record, path])),
  );
  const property = fc.property(
    place,
    fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 40 }), fc.constant(undefined)),
    ([record, path], value) => {
      const result = readSession(changed(record, path, value));
      if (!result.ok) return void expect(result.error.code).toMatch(/^(field|setting|newer|not-record)$/);
      const game = GAMES[result.value.game];
      const { session } = game.move(game.restore(result.value, 0), { type: 'end' }, 0);
      expect([readSession(session).ok, factGrids(tallyOf([session]), [session]).length < 5]).toEqual([true, true]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('the score counts dropped answers, and the higher revision wins', () => {
  const record = recordOf(bondGame, {}, '+-+');
  expect(scoreOf({ ...record, earlier: { answered: 10, correct: 7 } })).toEqual({ answered: 13, correct: 9 });
  const [older, other] = [
    { ...record, revision: 0 },
    { ...record, id: 'other' },
  ];
  expect(latestSessions([older, other, record, older])).toEqual([record, other]);
});
