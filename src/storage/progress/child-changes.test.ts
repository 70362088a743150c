import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movedBy, placeInYear } from '../../engine/practice/place';
import { readChild, writeChild } from './child';
import { joinChildren, withAnimal, withGarden, withMinutes, withPlaceReached, withPlaceSet } from './child-changes';

const ZOE = { id: 'zoe', name: 'Zoë', start: 'times-2' };

const CHANGES = [
  (child, n, date) => withPlaceSet(child, placeInYear(n), date),
  (child, n, date) => withPlaceSet(child, movedBy(child, n), date),
  (child, n, date) => withPlaceReached(child, { ...child, level: `times-${n + 1}` }, date),
  (child, n, date) => withMinutes(child, n, date),
  (child, n, date) => withAnimal(child, `animal-${n}`, date || undefined),
  (child, n, date) => withGarden(child, { [`times-${date}`]: n }),
];

const copy = fc
  .array(fc.tuple(fc.constantFrom(...CHANGES), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 0, max: 3 })))
  .map(changes => changes.reduce((child, [change, n, date]) => change(child, n, date), ZOE));

const stored = child => readChild(JSON.stringify(writeChild(child, []))).value.child;

test('copies of a child join alike in any order, and are stored whole', () => {
  const agree = (a, b, c) => {
    const joined = joinChildren(joinChildren(a, b), c);
    expect(joinChildren(c, joinChildren(b, a))).toEqual(joined);
    expect([joinChildren(joined, a), stored(joined)]).toEqual([joined, joined]);
  };
  fc.assert(fc.property(copy, copy, copy, agree), { seed: 29, numRuns: 300 });
});

test("a grown-up's change wins over the one before it, although the clock went back", () => {
  const first = withPlaceSet(ZOE, placeInYear(3), 9e12);
  expect(joinChildren(first, withPlaceSet(first, placeInYear(4), 1)).year).toBe(4);
});

test('an animal that was picked wins over one that was given later, and the next pick wins whatever the clock says', () => {
  const picked = withAnimal(ZOE, 'fox', 9e12);
  expect(joinChildren(picked, withAnimal(picked, 'cat')).animal[0]).toBe('fox');
  expect(joinChildren(picked, withAnimal(picked, 'cat', 1)).animal[0]).toBe('cat');
});

test('two gardens join to the furthest of each plant', () => {
  const [a, b] = [withGarden(ZOE, { x: 3, y: 9 }), withGarden(ZOE, { x: 5, y: 1, z: 2 })];
  expect(joinChildren(a, b).garden).toEqual({ x: 5, y: 9, z: 2 });
});

test.for([{ year: 7 }, { minutes: '5' }, { level: 3 }, { changedAt: [1] }, { animal: 'fox' }, { garden: { a: -1 } }])(
  'a child with %j is refused',
  field => {
    expect(readChild({ ...writeChild(ZOE, []), ...field }).error).toEqual({
      code: 'field',
      field: Object.keys(field)[0],
    });
  },
);
