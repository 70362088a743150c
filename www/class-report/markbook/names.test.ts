import { expect, test } from 'vitest';
import { numberDuplicates } from './names';

test('a namesake takes a number that nobody has', () => {
  expect(numberDuplicates(['Sam', 'sam', 'Sam (2)', 'Bo', 'Sam'])).toEqual([
    'Sam',
    'sam (3)',
    'Sam (2)',
    'Bo',
    'Sam (4)',
  ]);
});
