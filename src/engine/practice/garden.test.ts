import { expect, test } from 'vitest';
import { DAY, memoryWith, MONDAY, playPractice } from '../../../test/support/path';
import { EMPTY_MEMORY } from '../adaptive/memory';
import { randomAt } from '../core/random';
import { operatorOf } from '../topics/operator';
import { gardenOf, grownBetween, IN_FLOWER } from './garden';
import { placeInYear } from './place';
import { PATH_TOPICS, pathTopicsNamed } from './stages';

test('a first practice makes something sprout, even when every answer is a miss', () => {
  expect(gardenOf(EMPTY_MEMORY)).toEqual({});
  expect(new Set(Object.values(gardenOf(playPractice({}, () => false).end.memory)))).toEqual(new Set([1]));
});

test.each([
  [0, 1],
  [1, 6],
  [2, IN_FLOWER],
  [5, IN_FLOWER + 3],
])('a table whose facts are all in box %i has growth %i', (box, growth) => {
  expect(gardenOf(memoryWith(() => true, box))['times-7']).toBe(growth);
});

test('a whole topic grows with each right answer in a row, and flowers when it is known', () => {
  const { turns } = playPractice({ topics: ['remainders'] });
  expect(turns.slice(0, 5).map(({ memory }) => gardenOf(memory).remainders)).toEqual([undefined, 3, 6, 8, IN_FLOWER]);
});

test('a plant stays in bud until nine facts in ten are known', () => {
  const { facts } = memoryWith(() => true, 2);
  const nearly = { ...EMPTY_MEMORY, facts: { ...facts, multiply_7_8: [1, 0], multiply_7_9: [1, 0] } };
  expect(gardenOf(nearly)['times-7']).toBe(IN_FLOWER - 1);
});

test('a new flower is the first news, and then the plant that grew most', () => {
  const before = { 'times-2': 1, 'times-3': 9, 'times-4': 10, 'times-5': 4 };
  const after = { 'times-2': 6, 'times-3': 10, 'times-4': 11, 'times-5': 4, 'times-6': 2 };
  expect(grownBetween(before, after).map(({ id }) => id)).toEqual(['times-3', 'times-2', 'times-6', 'times-4']);
});

test.each([1, 3, 5])('in Year %i most of four weeks’ practices make something grow', year => {
  let [child, garden, grew] = [{ memory: EMPTY_MEMORY, place: placeInYear(year) }, {}, 0];
  for (let day = 0; day < 28; day++) {
    const isRight = (item, n) => randomAt(`${day} ${n}`)(1, 100) <= (item.topic.year < year ? 95 : 75);
    const { memory, place } = playPractice({ ...child, seed: `${day}`, date: MONDAY + day * DAY }, isRight, 8000).end;
    const earned = gardenOf(memory);
    const grown = grownBetween(garden, earned);
    garden = { ...garden, ...Object.fromEntries(grown.map(({ id }) => [id, earned[id]])) };
    grew += Number(grown.length > 0);
    child = { memory, place };
  }
  expect(grew).toBeGreaterThan(28 / 2);
});

test('a topic has the operation of its facts, and one that mixes them has none', () => {
  const ids = [
    'count-10',
    'bonds-10',
    'subtract-20',
    'add-subtract-tens',
    'times-7',
    'times-divide-10-100',
    'fractions-of',
  ];
  expect(pathTopicsNamed(ids).map(operatorOf)).toEqual([
    undefined,
    'add',
    'subtract',
    undefined,
    'multiply',
    undefined,
    'divide',
  ]);
  expect(PATH_TOPICS.filter(({ id }) => id.startsWith('divide')).map(operatorOf)).toEqual(Array(12).fill('divide'));
});
