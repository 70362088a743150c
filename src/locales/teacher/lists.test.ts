import { expect, test } from 'vitest';
import { listPhrase } from './lists';

test.each([
  ['7x8,8x7,3+?=10', '7 × 8, 8 × 7, and 3 + ? = 10'],
  ['7x8,8x7,56/8,56/7,6x7', '7 × 8, 8 × 7, 56 ÷ 8 and 2 more facts'],
  ['4698 nearest 100,3.46 nearest 0.1,7x8,6x7', '4698 to the nearest 100 and 3 more'],
  ['@24@How many eggs%2C in all?', '“How many eggs, in all?”'],
  ['7x8,@24@كم بيضة؟,@3@Why?', '“\u2068كم بيضة؟\u2069” and 2 other questions'],
])('%s is named “%s”', (facts, phrase) => expect(listPhrase(facts)).toBe(phrase));
