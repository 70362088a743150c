import { expect, test } from 'vitest';
import { numberedApart } from './names';

test('a namesake takes a number that nobody has', () => {
  expect(numberedApart(['Sam', 'sam', 'Sam (2)', 'Bo', 'Sam'])).toEqual(['Sam', 'sam (3)', 'Sam (2)', 'Bo', 'Sam (4)']);
});
