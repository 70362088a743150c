import { expect, test } from 'vitest';
import { equation } from '../../engine/questions/facts';
import { MAX_STORED_LENGTH } from '../../engine/questions/limits';
import { readList } from '../../engine/questions/notation/read-list';
import { listPhrase } from './lists';
import { quizTexts } from './quiz';

const { activityFor } = quizTexts.paper;

test.each([
  ['7x8,8x7,3+?=10', '7 × 8, 8 × 7, and 3 + ? = 10'],
  ['7x8,8x7,56/8,56/7,6x7', '7 × 8, 8 × 7, 56 ÷ 8 and 2 more facts'],
  ['4698 nearest 100,3.46 nearest 0.1,7x8,6x7', '4698 to the nearest 100 and 3 more'],
])('%s is named “%s”', (facts, phrase) => expect(listPhrase(facts)).toBe(phrase));

test('a practice keeps equations, asks each once, and leaves out one that cannot be read', () => {
  const equations = [equation('3/4 of 24 = ?', '18'), equation('17 ÷ 5 = ?', '3.4'), equation('5 ÷ 0 = ?', '1')];
  expect(activityFor(equations)).toEqual({ facts: '3/4 of 24,17:5', questions: '2', teach: 'true' });
  expect(activityFor([...equations, { operator: 'multiply', operands: [7, 8] }])).toMatchObject({
    facts: '3/4 of 24,17:5,7x8',
    questions: '5',
    missing: 'mixed',
  });
});

test('a practice stays within the limits of a list', () => {
  const many = Array.from({ length: 150 }, (_, i) => equation(`${i}.25 + 1000.25 + 2000.25 = ?`, `${3000.75 + i}`));
  const { facts, questions } = activityFor(many);
  expect(facts.length).toBeLessThanOrEqual(MAX_STORED_LENGTH);
  expect(readList(facts)).toHaveLength(Number(questions));
});
