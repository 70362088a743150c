import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPTY_MEMORY, memorise } from '../../../src/engine/adaptive/memory';
import { MAX_CARDS } from '../../../src/engine/adaptive/deck';
import { problemsIn, writeFactList } from '../../../src/engine/questions/fact-list';
import { currentTopic, placement, starsFor } from './knowledge';
import { isNearlyDone, shareDone } from './length';
import { isWorthChanging, planFor } from './plan';
import { BONDS, factsOf, PATH_FACTS, STAGES, TOPICS } from './topics';

const NOW = Date.parse('2026-03-02T10:00:00Z');
const topic = id => TOPICS.find(each => each.id === id);
const idsOf = facts => facts.map(({ id }) => id);
const inBox = (box, facts, since = NOW) => Object.fromEntries(facts.map(({ id }) => [id, [box, since]]));
const memoryOf = (...facts) => ({ ...EMPTY_MEMORY, facts: Object.assign({}, ...facts) });
const answers = (count, correct = true, ms = 4000) => Array(count).fill({ given: 0, correct, ms });
const plan = more =>
  planFor({ memory: EMPTY_MEMORY, start: null, chosen: null, attempts: [], now: NOW, seed: 'a', ...more });
const newIn = (memory, { facts }) => idsOf(facts).filter(id => !(id in memory.facts));

test('the path runs from bonds to 10 to division by 12, and has every fact of the four grids', () => {
  expect([TOPICS[0].id, TOPICS.at(-1).id, TOPICS.length]).toEqual(['bonds-10', 'divide-12', 27]);
  const count = operator => PATH_FACTS.filter(({ problem }) => problem.operator === operator).length;
  expect(['add', 'subtract', 'multiply', 'divide'].map(count)).toEqual([55, 100, 77, 132]);
  for (const { topics, probes } of STAGES)
    expect(idsOf(factsOf(topics))).toEqual(expect.arrayContaining(idsOf(probes)));
});

describe('finding the start', () => {
  function place(knows) {
    let memory = EMPTY_MEMORY;
    for (let asked = 0; ; asked++) {
      const next = placement(memory);
      if (next.start) return [next.start.id, asked];
      memory = memorise(memory, next.probe.problem, { given: 0, correct: knows(next.probe, asked), ms: 3000 }, NOW);
    }
  }

  test.each(STAGES.map(({ topics }, stage) => [topics[0].id, stage]))(
    'a child who knows all before %s starts there',
    (id, stage) => {
      const known = idsOf(factsOf(STAGES.slice(0, stage).flatMap(({ topics }) => topics)));
      expect(place(probe => known.includes(probe.id))).toEqual([id, 2 * stage + 2]);
    },
  );

  test('one slip costs one question, and no place', () => {
    expect(place(() => true)).toEqual(['times-11', 14]);
    expect(place((_, asked) => asked !== 2)).toEqual(['times-11', 15]);
  });

  test('chosen topics need none', () => {
    const { facts } = plan({ chosen: [topic('times-7')] });
    expect(idsOf(facts)).toEqual(idsOf(topic('times-7').facts.slice(0, 8)));
  });
});

describe('the plan', () => {
  test('has a beginner find the missing part of 10, until they have a run of five', () => {
    const situation = { memory: memoryOf(inBox(0, BONDS.facts)), start: 'bonds-10' };
    expect(plan({ ...situation, attempts: answers(4) })).toEqual({ facts: BONDS.facts, missing: 'operand' });
    const onward = plan({ ...situation, attempts: answers(5) });
    expect([onward.missing, newIn(situation.memory, onward)]).toEqual([
      'result',
      idsOf(topic('add-10').facts.slice(0, 3)),
    ]);
  });

  test('takes new facts from the start on, and checks earlier ones', () => {
    const from = id =>
      idsOf(plan({ start: 'times-3' }).facts).filter(fact => idsOf(topic(id).facts).includes(fact)).length;
    expect([from('times-3') >= 8, from('bonds-10'), from('divide-3'), from('times-7') <= 1]).toEqual([
      true,
      5,
      0,
      true,
    ]);
  });

  test('holds back new facts while eight are missed, except on a run', () => {
    const memory = memoryOf(inBox(0, topic('times-7').facts.slice(0, 8)));
    const situation = { memory, chosen: [topic('times-7')] };
    expect(newIn(memory, plan(situation))).toEqual([]);
    expect(newIn(memory, plan({ ...situation, attempts: answers(5) }))).toHaveLength(2);
  });

  test('brings back a known fact that is due, among hundreds that are not', () => {
    const memory = memoryOf(inBox(5, PATH_FACTS), inBox(2, [{ id: 'multiply_7_8' }], NOW - 5 * 864e5));
    expect(plan({ memory, start: 'times-11' }).facts[0].id).toBe('multiply_7_8');
  });

  test('is always a list that the quiz takes and its deck holds, of the chosen topics only', () => {
    const trace = fc.tuple(fc.integer({ min: 0, max: 5 }), fc.integer({ min: NOW - 40 * 864e5, max: NOW }));
    const facts = fc.dictionary(fc.constantFrom(...idsOf(PATH_FACTS)), trace, { maxKeys: 364, size: 'max' });
    const start = fc.constantFrom(null, 'unknown', ...STAGES.map(({ topics }) => topics[0].id));
    const chosen = fc.option(fc.subarray(TOPICS, { minLength: 1 }), { freq: 2 });
    const holds = (traces, from, topics) => {
      const asked = plan({ memory: memoryOf(traces), start: from, chosen: topics }).facts;
      expect(asked.length).toBeGreaterThan(0);
      expect(asked.length).toBeLessThanOrEqual(MAX_CARDS);
      expect(problemsIn(writeFactList(asked.map(({ problem }) => problem)))).toHaveLength(asked.length);
      expect(idsOf(factsOf(topics ?? TOPICS))).toEqual(expect.arrayContaining(idsOf(asked)));
    };
    fc.assert(fc.property(facts, start, chosen, holds), { seed: 1, numRuns: 200 });
  });

  test('changes a running game only for several new facts, or when it has none left', () => {
    const { facts } = topic('times-7');
    const memory = memoryOf(inBox(4, facts.slice(0, 4)));
    const isWorth = (inUse, wanted) =>
      isWorthChanging(memory, idsOf(facts.slice(0, inUse)), { facts: facts.slice(0, wanted) });
    expect([isWorth(4, 4), isWorth(4, 5), isWorth(5, 8), isWorth(5, 9), isWorth(1, 4)]).toEqual([
      false,
      true,
      false,
      true,
      true,
    ]);
  });
});

test('a topic earns its stars at 40%, 70% and 90% known, and the path moves on with the third', () => {
  const memory = known => memoryOf(inBox(1, PATH_FACTS), inBox(2, topic('times-2').facts.slice(0, known)));
  expect([4, 5, 8, 9, 10, 11].map(known => starsFor(memory(known), topic('times-2')))).toEqual([0, 1, 1, 2, 2, 3]);
  expect([10, 11].map(known => currentTopic(memory(known), 'times-2').id)).toEqual(['times-2', 'times-10']);
});

test.each([
  ['6 seconds an answer', true, 6000, null, 50],
  ['a second an answer', true, 1000, null, 100],
  ['a minute of waiting for each', true, 60_000, null, 10],
  ['nothing but misses, with their lessons', false, 10_000, null, 15],
  ['one table', true, 4000, [topic('times-7')], 36],
])('with %s, a practice has the right length', (_, correct, ms, chosen, length) => {
  const after = count => isNearlyDone(answers(count, correct, ms), chosen);
  expect([after(0), after(length - 2), after(length - 1)]).toEqual([false, false, true]);
  expect(shareDone(answers(length, correct, ms), chosen)).toBe(1);
});
