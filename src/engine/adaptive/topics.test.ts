import { describe, expect, test } from 'vitest';
import { begin, recordOf } from '../../../test/support/records';
import { answering, askedIn, openQuestion } from '../../../test/support/topic-play';
import { EMPTY_MEMORY, memoriseAnswer, mysteryGame, questionText, quizGame, raceGame, readMemory } from '..';
import { joinedTopics, topicsIn } from './topic-memory';

const DAY = 864e5;
const NOW = Date.parse('2026-03-02T09:15:00.000Z');
const WHOLE = 'subtract-2digit-crossing';

const quizOf = (topics, more) => begin(quizGame, { topics, questions: 200, ...more });
const { session: rights } = answering(quizOf(WHOLE), 8);
const { session: misses } = answering(quizOf(WHOLE), 1, () => false);

/** A memory after some of those right answers, by their place, and misses, as `-`. */
const after = (memory, marks, now = NOW) =>
  [...marks].reduce(
    (next, mark) => memoriseAnswer(next, rights, rights.attempts[mark] ?? misses.attempts[0], now),
    memory,
  );
const boxOf = memory => memory.topics[WHOLE][0];

describe('an endless topic', () => {
  test.each([
    ['012', 1],
    ['0123', 2],
    ['0000000', 1],
    ['012-3', 0],
    ['-0123', 2],
    ['0123-', 0],
    ['01234567', 2],
  ])('after %s is in box %i, and leaves no facts', (marks, box) => {
    const memory = after(EMPTY_MEMORY, marks);
    expect([boxOf(memory), memory.facts]).toEqual([box, {}]);
  });

  test('is due again after some days, and moves up after two more', () => {
    const known = after(EMPTY_MEMORY, '0123');
    const later = [
      ['45', 3],
      ['4', 4],
      ['44', 4],
      ['45', 4],
    ].map(([marks, days]) => boxOf(after(known, marks, NOW + days * DAY)));
    expect(later).toEqual([2, 2, 2, 3]);
  });

  test('adds to an old memory, and is read back', () => {
    const old = { ...EMPTY_MEMORY, facts: { multiply_7_8: [4, NOW] }, bests: { r1: [3, 4] } };
    const memory = after(old, '01');
    expect(readMemory(JSON.stringify(memory)).value).toEqual({ ...old, topics: memory.topics });
  });

  test('is left out where its trace is damaged', () => {
    const topics = { a: [6, 1], b: [2], c: 'x', 'd.e': [2, 1], f: [2, -1], g: [2, 1, 7] };
    expect([topicsIn({ topics }), topicsIn({ topics: 'none' })]).toEqual([[['g', [2, 1, 7]]], []]);
  });

  test('joins the same way round either way, and the later trace wins', () => {
    const a = { topics: { early: [3, 1], tied: [2, 5], longer: [1, 5, 9], own: [1, 1] } };
    const b = { topics: { early: [0, 2], tied: [0, 5], longer: [1, 5] } };
    const topics = { early: [0, 2], tied: [0, 5], longer: [1, 5, 9], own: [1, 1] };
    expect([joinedTopics(a, b), joinedTopics(b, a), joinedTopics({}, {})]).toEqual([{ topics }, { topics }, {}]);
  });
});

test('other answers are remembered fact by fact, and a trick is not remembered', () => {
  const remembered = session => memoriseAnswer(EMPTY_MEMORY, session, session.attempts[0], NOW);
  const records = [answering(quizOf('doubles-10'), 1).session, recordOf(quizGame, { facts: '67-28' }, '+')];
  expect(records.map(remembered).map(({ facts, topics }) => [Object.keys(facts).length, topics])).toEqual([
    [1, undefined],
    [1, undefined],
  ]);
  expect(remembered(begin(mysteryGame).session)).toBe(EMPTY_MEMORY);
});

describe.each([
  ['a quiz', quizGame, { questions: 200 }],
  ['a race', raceGame, { roundSeconds: 'off' }],
])('adaptive play in %s', (_, game, rules) => {
  const start = (topics, memory, seed = 'week-3') => {
    const { settings } = begin(game, { topics, adaptive: true, ...rules }).session;
    return game.start({ id: 'a', seed, startedAt: new Date(NOW).toISOString(), settings, memory }, 0);
  };
  const isDouble = text => text.startsWith('double');

  test('asks most from the topic that is missed, reaches the others, and repeats nothing', () => {
    const knows = question => !isDouble(questionText(question));
    const asked = askedIn(answering(start('doubles-50 halves-100 bonds-100 add-three'), 60, knows).session);
    expect(asked.filter(isDouble).length).toBeGreaterThan(24);
    expect([/^half/, /= 100/, /\+.*\+/].map(form => asked.filter(text => form.test(text)).length > 5)).toEqual([
      true,
      true,
      true,
    ]);
    expect(new Set(asked).size).toBe(60);
  });

  test.each([
    ['missed', [0, NOW]],
    ['due', [2, NOW - 5 * DAY]],
    ['new', undefined],
  ])('opens with a topic that is %s, before one that is known', (_, trace) => {
    const memory = {
      ...EMPTY_MEMORY,
      topics: { 'halves-100': [2, NOW - DAY], 'doubles-50': trace, negatives: [0, NOW] },
    };
    const openers = [...'abcdef'].map(seed => questionText(openQuestion(start('doubles-50 halves-100', memory, seed))));
    expect(openers.filter(isDouble)).toEqual(openers);
  });

  test('brings back a missed fact in its own form, beside an endless topic', () => {
    const knows = question => !/^[37] \+ \? = 10/.test(questionText(question));
    const asked = askedIn(answering(start('bonds-10 doubles-50'), 80, knows).session);
    expect(asked.filter(text => !isDouble(text) && !/^\d \+ \? = 10$/.test(text))).toEqual([]);
    expect(asked.filter(text => /^[37] /.test(text)).length).toBeGreaterThan(5);
  });

  test('plays on from a damaged deck', () => {
    const { session } = start('doubles-50');
    const position = { ...session.position, deck: { ...session.position.deck, topics: { 'doubles-50': [1, 2, -3] } } };
    expect(questionText(openQuestion(game.restore({ ...session, position }, 0)))).toMatch(/^double/);
  });
});
