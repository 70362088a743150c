import { expect, test } from 'vitest';
import { begin, recordOf } from '../../../../test/support/records';
import { EMPTY_MEMORY, memorise, raceGame, readMemory, readSession, withBest } from '../..';
import { range } from '../../core/numbers';
import { bestIn } from './best';
import { pointsAfter } from './ghost';

const RULES = { remember: true, target: 3, roundSeconds: 'off', tables: '7 8' };
const raced = (marks, more) => recordOf(raceGame, { ...RULES, ...more }, marks);
const after = (...sessions) => sessions.reduce(withBest, EMPTY_MEMORY);
const rivalOf = (memory, more) =>
  raceGame.start({ ...begin(raceGame, { ...RULES, ...more }).session, memory }, 0).session.position.best;

test.each([
  ['a first race', ['+-++'], [3, 6000]],
  ['a faster win', ['+-++', '+++'], [3, 4500]],
  ['a slower win', ['+++', '+~+'], [3, 4500]],
  ['a quick race that was stopped early', ['~~~', '++'], [3, 21_000]],
  ['more points, however slowly', ['+', '~~'], [2, 14_000]],
  ['no points', ['--'], undefined],
])('the best after %s', (_, races, best) => {
  expect(rivalOf(after(...races.map(marks => raced(marks))))).toEqual(best);
});

test('a best belongs to the settings that decide how hard a race is', () => {
  const memory = after(raced('+++'));
  for (const same of [{ seed: 'other' }, { locked: true }, { tables: '8, 7' }])
    expect(rivalOf(memory, same)).toEqual([3, 4500]);
  for (const other of [
    { target: 4 },
    { tables: 7 },
    { timeFactor: 2 },
    { adaptive: true },
    { teach: true },
    { remember: false },
  ])
    expect(rivalOf(memory, other)).toBeUndefined();
});

test('the stored name of some settings never changes, and a record from before a rule has the same', () => {
  const session = raced('+++');
  expect(after(session).bests).toEqual({ ro7ouv: [3, 4500] });
  expect(bestIn(after(session), { ...session.settings, teach: undefined })).toEqual([3, 4500]);
});

test('a drill sets no best and has no rival', () => {
  const parent = raced('+-++');
  const { session } = raceGame.drill(parent, { id: 'drill', startedAt: parent.startedAt }, 0);
  expect(session.position.best).toBeUndefined();
  expect(after({ ...parent, practiceOf: 'other' })).toBe(EMPTY_MEMORY);
});

test('the memory keeps the 20 bests that were set last, through storage and further answers', () => {
  const full = after(...range(1, 21).map(target => raced('+', { target })));
  const memory = memorise(
    readMemory(JSON.stringify(full)).value,
    { operator: 'bond', operands: [5] },
    { correct: true, ms: 9 },
    0,
  );
  expect([1, 2, 21].map(target => rivalOf(memory, { target }))).toEqual([undefined, [1, 1500], [1, 1500]]);
});

test.each([[7], [null], [{ ro7ouv: 'fast' }], [{ ro7ouv: [3] }], [{ ro7ouv: [3, -1] }]])(
  'the damaged bests %j are replaced',
  bests => {
    const memory = { ...EMPTY_MEMORY, bests };
    expect(rivalOf(memory)).toBeUndefined();
    expect(rivalOf(withBest(memory, raced('+++')))).toEqual([3, 4500]);
  },
);

test('a record with a damaged best is refused by name', () => {
  const session = raced('+');
  const { error } = readSession({ ...session, position: { ...session.position, best: ['3', 1] } });
  expect(error).toEqual({ code: 'field', field: 'position.best' });
});

test('the ghost runs at an even pace, and stops where the best did', () => {
  expect([0, 2500, 10_000, 99_000].map(ms => pointsAfter([8, 10_000], ms))).toEqual([0, 2, 8, 8]);
});
