import { expect, test } from 'vitest';
import { practiceDays, schoolDays } from '../../../test/support/practice-weeks';
import { pathMemory } from '../../../test/support/sample-games';
import { EMPTY_MEMORY } from '../adaptive/memory';
import { factId } from '../questions/facts';
import { itemsOf, pathItems } from './items';
import { countOf } from './knowledge';
import { mapOfMemory } from './map';

const idsIn = grids => grids.flatMap(({ cells }) => cells.flat().map(factId));

test('the grids and the topics hold every item of the path, and nothing else', () => {
  const { grids, topics, totals } = mapOfMemory(EMPTY_MEMORY);
  const inTopics = itemsOf(topics.map(({ topic }) => topic)).map(({ id }) => id);
  expect([...new Set([...idsIn(grids), ...inTopics])].sort()).toEqual([...pathItems().keys()].sort());
  expect(totals).toEqual({ known: 0, learning: 0, unasked: pathItems().size });
});

test.each([1, 6])('the totals of a child in Year %i are those of their practice', year => {
  const { memory } = practiceDays('Zoë', year, schoolDays(1));
  const { totals, others } = mapOfMemory(memory);
  expect([totals.known > 0, others]).toEqual([true, []]);
  for (const state of ['known', 'learning', 'unasked']) expect(totals[state]).toBe(countOf(memory, state));
});

test('a topic is known when all of it is, and facts beyond the path are kept apart', () => {
  const { topics, others, totals } = mapOfMemory(pathMemory());
  expect(
    topics.filter(({ state }) => state !== 'unasked').map(each => [each.topic.id, each.state, each.facts]),
  ).toEqual([
    ['bonds-20', 'learning', { known: 2, total: 10 }],
    ['doubles-50', 'known', undefined],
    ['negatives', 'learning', undefined],
  ]);
  expect(idsIn(others)).toEqual(['bond_12', 'multiply_7_13', 'equation_1/5 + 2/5 = ?_3/5']);
  expect([totals.known, totals.learning]).toEqual([7, 6]);
});
