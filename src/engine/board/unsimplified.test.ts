import { expect, test } from 'vitest';
import { readQuestion } from '../questions/notation/read-question';
import { unsimplifiedAnswer } from './unsimplified';

test.each([
  ['1/10 + 1/2', '6/10'],
  ['5/6 - 1/3', '3/6'],
  ['3/6 + 3/6', '6/6'],
  ['5/6 + 3/6', '8/6'],
  ['1/4 + 1/6', undefined],
  ['1/2 - 2/4', undefined],
  ['1/2 of 8', undefined],
  ['7x8', undefined],
])('%s may also be answered %s', (text, answer) => {
  expect(unsimplifiedAnswer(readQuestion(text).value)).toBe(answer);
});
