import { expect, test } from 'vitest';
import { readResultCode, writeResultCode } from '../../../src/engine';
import { itemFor } from '../../../src/engine/practice/items';
import { bookOf, practiceOf } from '../../../test/support/class-records';
import { practiceDays, schoolDays } from '../../../test/support/practice-weeks';
import { countsOf, topicsIn } from './fact-counts';
import { reportOf } from './report';
import { tryName } from './titles';

const child = (player, year, free, assigned) => {
  const plans = { 4: { topics: free }, 11: { topics: assigned, isAssigned: true } };
  return practiceDays(player, year, schoolDays(2), day => plans[day]).sessions;
};

const played = [
  ...child('Six', 1, ['doubles-10'], ['year-2']),
  // A title is in the pupil's language.
  ...child('Eight', 3, ['times-7'], ['year-2']).map(session => ({ ...session, title: '7er-Reihe' })),
  ...child('Eleven', 6, ['negatives'], ['times-12', 'percentages-of']),
  practiceOf('Old', 3, '++-+++++-+'),
  practiceOf('Old', 4, '++++++++++', { title: '7 times table' }),
  practiceOf('Old', 11, '++++++++++', { assignedTopics: 'times-7' }),
];
const report = reportOf(bookOf(played.flatMap(session => readResultCode(writeResultCode([session])).value)));

test('practices of both releases share the path’s week, and a link’s topics have their own', () => {
  expect(report.activities.map(({ practice, title, results }) => [practice, title, results.size])).toEqual([
    ['path', 'Daily practice', 4],
    ['free', 'Free practice', 4],
    ['path', 'Daily practice', 3],
    ['assigned', '7 times table', 1],
    ['assigned', 'A mix for ages 6–7', 2],
    ['assigned', 'Percentages of a number, 12 times table', 1],
  ]);
});

test('a free practice is named in English by its topic', () => {
  const free = report.pupils.flatMap(({ tries }) => tries.filter(({ practice }) => practice === 'free'));
  expect(free.map(tryName).sort()).toEqual(
    ['7 times table', '7 times table', 'Doubles to 10 + 10', 'Negative numbers'].map(name => `Free practice: ${name}`),
  );
});

test('each answer on the path counts towards the fact or topic that the child’s own map has', () => {
  const tries = report.pupils.flatMap(({ name, tries: own }) => (name === 'Old' ? [] : own));
  const onPath = tries.filter(({ practice }) => practice === 'path');
  expect(onPath).toHaveLength(24);
  for (const tried of onPath) {
    const { attempts } = played.find(({ id }) => id === tried.result.id);
    const counts = countsOf(tried);
    expect([...counts.keys()].sort()).toEqual([...new Set(attempts.map(attempt => itemFor(attempt).id))].sort());
    expect(topicsIn(counts).reduce((sum, { answered }) => sum + answered, 0)).toBe(attempts.length);
  }
});
