import { expect, test } from 'vitest';
import { answerQuiz, begin } from '../../../test/support/records';
import { factsToPractise, fluencyOf, quizGame, readQuestion, tallyOf } from '..';
import { bondFact } from './facts';
import { slowMs } from './slow';

test.each([
  ['7x8', 6],
  ['144/12', 6],
  ['20-10', 6],
  ['13+4', 9],
  ['47x6', 9],
  ['83-66', 12],
  ['3-8', 6],
  ['2+3x4', 12],
  ['3.4x10', 12],
  ['3/4 of 24', 15],
])('%s is slow after %d seconds', (text, seconds) => {
  expect(slowMs(readQuestion(text).value.fact, {})).toBe(seconds * 1000);
});

test('a Puzzle Number takes two picks, and the limit follows the setting and the extra time', () => {
  const rules = [{}, { slowAfter: 4 }, { timeFactor: 1.5 }, { slowAfter: 'off' }, { timeFactor: 'off' }];
  expect(rules.map(rule => slowMs(bondFact(12), rule))).toEqual([12_000, 8000, 18_000, Infinity, Infinity]);
});

const played = (settings, ms) => {
  let state = begin(quizGame, { order: 'listed', ...settings });
  while (state.phase !== 'over') state = answerQuiz(state, true, ms);
  return state.session;
};

test('six right answers to sums like 83 − 66, at five seconds each, leave nothing to practise', () => {
  const session = played({ facts: '83-66, 72-45, 91-38, 64-27, 55-19, 42-26' }, 5000);
  expect(factsToPractise(tallyOf([session]))).toEqual([]);
});

test('a record’s own limit counts, unless the analysis is given another', () => {
  const session = played({ facts: '7x8', slowAfter: 3 }, 5000);
  const fluency = limit => fluencyOf(tallyOf([session], limit).facts.get('multiply_7_8'));
  expect([undefined, 5, 'off'].map(fluency)).toEqual(['slow', 'fluent', 'fluent']);
});
