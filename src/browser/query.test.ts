import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesIn, writeQuery } from './query';

const readQuery = query => Object.fromEntries(entriesIn(query).map(({ name, text }) => [name, text]));

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...'+,.&=%# -?'), fc.string({ unit: 'binary', maxLength: 1 })),
});

test('any text survives the address, which never ends in a mark that a mail program drops', () => {
  const survives = fc.property(anyText, anyText, (operations, title) => {
    const query = writeQuery({ operations, title });
    expect(readQuery(query)).toEqual({ operations, title });
    expect(query).not.toMatch(/[\s"'<>#]|[.,!?)]$/);
  });
  fc.assert(survives, { seed: 1, numRuns: 500 });
});

test.each([
  ['operations=+,-', ',+,,-'],
  ['operations=-,+', '-,,+,'],
  ['operations=add+subtract', 'add subtract'],
  ['operations=%C3%97+%C3%B7', '× ÷'],
])('a plus in %s is a sign only where it cannot be a space', (query, operations) => {
  expect(readQuery(query)).toEqual({ operations });
});

test.each([
  ['facts=9+6', '9+6'],
  ['facts=7x8,9+6,12+3=15', '7x8,9+6,12+3=15'],
  ['facts=7x8,%209%20+%206', '7x8, 9+ 6'],
  ['facts=7+x+8%2C+9+%2B+6', '7 x 8, 9 + 6'],
  ['facts=7x8+6x7', '7x8 6x7'],
  ['facts=4+7+6,(2+3)x4,-4+6,0.3+.7', '4+7+6,(2+3)x4,-4+6,0.3+.7'],
  ['facts=1/5+2/5', '1/5+2/5'],
  ['facts=3+?=10,8+4=?+5,3/4+of+24', '3+?=10,8+4=?+5,3/4 of 24'],
  ['facts=1+1%2F2+x+4', '1 1/2 x 4'],
])('a plus in %s is a sign only where a sum needs one', (query, facts) => {
  expect(readQuery(query)).toEqual({ facts });
});

test('the last of two parameters counts, and a broken escape stays text', () => {
  expect(readQuery('?title=a&TITLE=100%')).toEqual({ title: '100%' });
});
