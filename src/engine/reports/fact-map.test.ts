import { expect, test } from 'vitest';
import { practiceDays } from '../../../test/support/practice-weeks';
import { recordOf } from '../../../test/support/records';
import { topicQuiz } from '../../../test/support/topic-records';
import { range } from '../core/numbers';
import { quizGame } from '../index';
import { factId } from '../questions/facts';
import { tableOf } from './fact-grid';
import { mapOfRecords, readFactStates } from './fact-map';

test.each([
  ['+', 'right'],
  ['++', 'fluent'],
  ['~', 'slow'],
  ['+-', 'missed'],
])('a fact answered %s is %s', (marks, state) => {
  const sessions = [...marks].map((mark, id) => recordOf(quizGame, { id: `${id}`, facts: '8x7' }, mark));
  expect([...mapOfRecords(sessions).states]).toEqual([['multiply_7_8', state]]);
});

test('a topic needs four right answers to be fluent, and the youngest comes first', () => {
  const quiz = (topics, questions) => topicQuiz({ id: topics, topics, questions }, '+');
  const { topics } = mapOfRecords([quiz('negatives', 4), quiz('doubles-50', 3)]);
  expect(topics.map(({ topic, state, score }) => [topic.id, state, score.correct])).toEqual([
    ['doubles-50', 'right', 3],
    ['negatives', 'fluent', 4],
  ]);
});

test('a practice’s 5 − 1 is a fact, unless “one more, one less” was all that it asked', () => {
  const idsFor = topics => [
    ...mapOfRecords(practiceDays('Zoë', 1, [2, 3, 4], () => ({ topics })).sessions).states.keys(),
  ];
  expect(idsFor(['one-more-less', 'subtract-10']).filter(id => /^subtract_\d_1$/.test(id))).not.toEqual([]);
  expect(idsFor(['one-more-less'])).toEqual(['one-more-less']);
});

test.each([
  ['multiply', [2, 5, 10], range(1, 12)],
  ['multiply', range(2, 12), range(1, 12)],
  ['multiply', range(1, 15), range(1, 15)],
  ['divide', [7, 99], range(1, 12)],
  ['divide', range(3, 6), range(2, 9)],
  ['add', range(0, 20), range(0, 20)],
  ['subtract', range(2, 5), range(1, 10)],
])('states for every cell of %s %j give that grid', (operator, rows, columns) => {
  const grid = tableOf(operator, { rows, columns });
  const states = Object.fromEntries(grid.cells.flat().map(fact => [factId(fact), 'unasked']));
  expect(readFactStates(JSON.stringify(states)).value.grids).toEqual([grid]);
});

test('states take a product either way round, Puzzle Numbers and topics', () => {
  const { states, topics, grids } = readFactStates({ multiply_8_7: 'slow', bond_9: 'right', negatives: 'known' }).value;
  expect(Object.fromEntries(states)).toEqual({ multiply_7_8: 'slow', bond_9: 'right' });
  expect([topics.map(({ topic, state }) => [topic.id, state]), grids.length]).toEqual([[['negatives', 'known']], 2]);
});

test.each([
  ['{', 'states'],
  [['known'], 'states'],
  [{ '7x8': 'known' }, '7x8'],
  [{ multiply_7_8: 'good' }, 'multiply_7_8'],
])('the states %j are refused by name', (input, field) => {
  expect(readFactStates(input)).toEqual({ ok: false, error: { code: 'field', field } });
});
