import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../test/support/records';
import { bondGame, raceGame } from '../../engine';
import { completes, markOf } from '../../engine/reports/marks';
import { readPassMark } from '../pass-mark';
import { markFor, UNPLAYED, withRecord } from './suspend-data/progress';

describe('a mark', () => {
  test.each([
    ['no answer', bondGame, { questions: 3 }, '', null, false],
    ['a stopped game', bondGame, { questions: 3 }, '++', 66.67, false],
    ['a finished game', bondGame, { questions: 3 }, '---', 0, true],
    ['a short endless game', bondGame, {}, '+', 5, false],
    ['a long endless game', bondGame, {}, '+-'.repeat(20), 50, true],
    ['a stopped race', raceGame, { target: 10 }, '++++-', 32, false],
    ['a won race', raceGame, { target: 4 }, '+-+++', 80, true],
    ['a race lost with no answer', raceGame, { rounds: 1, roundSeconds: 5 }, '~', 0, true],
  ])('for %s', (_, game, settings, marks, mark, done) => {
    const session = recordOf(game, settings, marks);
    expect([markOf(session), completes(session, null)]).toEqual([mark, done]);
  });

  test('passes at the pass mark exactly', () => {
    const session = recordOf(bondGame, { questions: 100 }, '+'.repeat(57) + '-'.repeat(43));
    expect([57, 57.01, NaN].map(passMark => completes(session, passMark))).toEqual([true, false, false]);
  });

  test('follows the accuracy of a race down, but stays when the race is given up', () => {
    const race = (id, marks) => recordOf(raceGame, { id, target: 10 }, marks, { end: false });
    let progress = UNPLAYED;
    const marks = [race('a', '++++'), race('a', '++++-'), race('b', '+'), race('b', '+++++')].map(session =>
      markFor((progress = withRecord(progress, session, null))),
    );
    expect(marks).toEqual([40, 32, 32, 50]);
  });
});

test.each([
  [undefined, null],
  [' ', null],
  ['0', 0],
  [' 70 % ', 70],
  ['７０％', 70],
  ['٧٠', 70],
  ['66,5', 66.5],
  ['66.67', 66.67],
  ['100', 100],
  ['101', NaN],
  ['-1', NaN],
  ['70abc', NaN],
  ['%', NaN],
])('the pass mark %j reads as %s', (typed, mark) => {
  expect(readPassMark(typed)).toBe(mark);
});
