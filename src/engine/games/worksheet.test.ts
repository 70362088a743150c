import { expect, test } from 'vitest';
import { quizGame, quizQuestions } from '../../src/engine';
import { factIdOf } from '../../src/engine/questions/topic';
import { begin } from '../../test/support/records';
import { orderId, versionsOf } from './versions';

const questionsFor = raw => quizQuestions(begin(quizGame, raw).session);
const sorted = questions => orderId(questions).split(',').sort();

test.each([
  [{ preset: 'tables-check' }, 25],
  [{ sums: '10', operations: '+', missing: 'operand', questions: 13 }, 6],
  [{ facts: '7x8 6x7 9x9', questions: 100 }, 3],
])('40 versions of %j have the same questions in different orders, and keep the rule on repeats', (raw, size) => {
  const questions = questionsFor(raw);
  const versions = versionsOf(questions, 'week-3', 40);
  expect([versions[0], new Set(versions.map(orderId)).size]).toEqual([questions, 40]);
  for (const version of versions) {
    const ids = version.map(({ fact }) => factIdOf(fact));
    expect([sorted(version), new Set(ids.slice(0, size)).size]).toEqual([sorted(questions), size]);
    expect(ids.filter((id, i) => id === ids[i - 1])).toEqual([]);
  }
});

test('asking for more versions leaves the first ones as they were', () => {
  const questions = questionsFor({ questions: 3 });
  expect(versionsOf(questions, 'a', 40).slice(0, 5)).toEqual(versionsOf(questions, 'a', 5));
});
