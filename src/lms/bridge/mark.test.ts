import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../test/support/records';
import { raceGame } from '../../engine';
import { readPassMark } from '../../engine/settings/pass-mark';
import { markFor, UNPLAYED, withRecord } from './suspend-data/progress';

describe('a mark', () => {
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
