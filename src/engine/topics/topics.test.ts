import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isTrivial, isTrueWith, numbersIn, TOPIC_RULES } from '../../../test/support/topic-rules';
import { answerText, ELEMENT_SETTINGS, questionText, readQuestion, readSettings, TOPICS } from '..';
import { groupBy } from '../core/group-by';
import { readTypedAnswer } from '../questions/notation/typed-answer';
import { typedQuestion } from '../questions/question';
import { deal } from './deal';
import { exampleOf } from './example';
import { ALL_TOPICS, topicOf, topicsNamed } from './topics';

const YEARS = [1, 2, 3, 4, 5, 6].map(year => `year-${year}`);

const dealt = (ids, count, { seed = 'week-3', difficulty = 'medium' } = {}) =>
  deal(topicsNamed(ids.split(' ')), difficulty, seed, count).map(typedQuestion);
const plain = question => [questionText(question), answerText(question)];
const texts = (...all) => dealt(...all).map(questionText);
const mean = numbers => numbers.reduce((a, b) => a + b) / numbers.length;

test('the list has every topic with its year, youngest first', () => {
  expect(TOPICS).toHaveLength(45 + 27);
  expect(Object.fromEntries(TOPICS.map(({ id, year }) => [id, year]))).toEqual(
    Object.fromEntries(Object.entries(TOPIC_RULES).map(([id, [year]]) => [id, year])),
  );
  expect(TOPICS.map(({ year }) => year)).toEqual(TOPICS.map(({ year }) => year).sort());
});

test('the manual lists every topic, and marks those that are learnt by heart', () => {
  const page = readFileSync('docs/page-authors/topics.md', 'utf8');
  const marks = ALL_TOPICS.map(
    ({ id }) =>
      new RegExp(`\`${id.replace(/^(times|divide)-\d+$/, '$1-N')}\`(.)`).exec(page.slice(page.indexOf('| Age')))[1],
  );
  expect(marks.map(mark => mark === '\\')).toEqual(ALL_TOPICS.map(({ byHeart = false }) => byHeart));
});

test('the independent evaluator can say no', () => {
  const wrong = [
    ['2 + 3 × 4 = ?', '20'],
    ['57 ÷ 8 = ? r ?', '6 r 9'],
    ['250 to the nearest 100 = ?', '200'],
    ['3/4 = ?%', '34'],
  ];
  expect(wrong.filter(pair => isTrueWith(...pair))).toEqual([]);
});

describe.each(ALL_TOPICS)('$id', topic => {
  const [, pattern, holds] = TOPIC_RULES[topic.id];
  const at = (difficulty, seeds, count) =>
    Array.from({ length: seeds }, (_, seed) => dealt(topic.id, count, { seed: `${seed}`, difficulty }));

  test('1,000 questions keep its rule and are right, and at most one in any ten is trivial', () => {
    const games = [...at('medium', 6, 100), ...at('easy', 4, 50), ...at('hard', 4, 50)];
    const distinct = new Map(games.flat().map(question => [questionText(question), question]));
    const broken = [...distinct].filter(([text, question]) => {
      const answer = answerText(question);
      const isKept = pattern.test(text) && holds(...numbersIn(`${text} ${answer}`)) && isTrueWith(text, answer);
      return !isKept || topicOf(question, [topic]) !== topic || answerText(readQuestion(text).value) !== answer;
    });
    expect(broken).toEqual([]);
    for (const game of games) {
      const places = game.flatMap((question, i) => (isTrivial(...plain(question)) ? i + 1 : []));
      expect(places.filter((place, i) => place - (places[i - 1] ?? 0) < 10)).toEqual([]);
    }
  });

  test('has smaller numbers when easy, and larger when hard', () => {
    const digits = question => numbersIn(questionText(question).replace(/[−.]/g, '')).reduce((a, b) => a + b);
    const [easy, hard] = ['easy', 'hard'].map(difficulty => mean(at(difficulty, 2, 40).flat().map(digits)));
    expect(easy).toBeLessThan(hard);
  });

  test('has an example of its own', () => {
    expect(questionText(exampleOf(topic))).toMatch(pattern);
    expect(isTrivial(...plain(exampleOf(topic)))).toBe(false);
  });
});

test('a question tells which topic it is from, unless it is a fact that several share', () => {
  const unshared = ALL_TOPICS.filter(({ id }) => !/^(add|subtract)-\d0$|^times-\d+$/.test(id));
  const mistaken = unshared.flatMap(({ id }) => dealt(id, 40).filter(question => topicOf(question).id !== id));
  expect(mistaken.map(questionText)).toEqual([]);
  const others = ['3/7 of 700', '0.35 + 0.4', '? + 3 = 10', '6 + 1.5'];
  expect(others.map(text => topicOf(readQuestion(text).value))).toEqual(others.map(() => undefined));
});

test.each([
  ['doubles-10', 10],
  ['bonds-10', 9],
  ['bonds-100', 80],
  ['squares-cubes', 18],
  ['decimal-bonds', 99],
  ['divide-7', 12],
  ['unlike-fractions', 188],
])('%s asks all its %i questions before it repeats one, and none twice running', (id, count) => {
  const asked = texts(id, 2 * count);
  expect([asked.slice(0, count), asked.slice(count), asked].map(run => new Set(run).size)).toEqual([
    count,
    count,
    count,
  ]);
  expect(asked.filter((text, i) => text === asked[i - 1])).toEqual([]);
});

test.each([
  ['en', '.'],
  ['de', ','],
  ['fr', ','],
])('a right answer is taken as a child types it in %s', (lang, mark) => {
  const equations = dealt(YEARS.slice(3).join(' '), 1000).filter(({ fact }) => fact.operator === 'equation');
  const typed = ({ answer }) => answer.replace('.', mark).replace('−', '-').replace(' r ', 'r');
  expect(equations.filter(({ fact }) => readTypedAnswer(typed(fact), fact, lang) !== fact.answer)).toEqual([]);
});

test('7 × 8 and 8 × 7 are one question, in one table or in two', () => {
  const products = dealt('times-7', 12).map(answerText);
  expect(new Set(products).size).toBe(12);
  const facts = dealt('times-7 times-8', 18).map(({ fact }) => [...fact.operands].sort().join());
  expect(new Set(facts).size).toBe(18);
});

test.each(['doubles-50 halves-100 bonds-100', 'year-5', 'year-6'])('the topics of "%s" take turns', ids => {
  const count = topicsNamed(ids.split(' ')).length;
  const shares = groupBy(dealt(ids, 4 * count), question => topicOf(question).id);
  expect([...shares.values()].map(({ length }) => length)).toEqual(Array(count).fill(4));
});

test.each(YEARS)('at most one question in ten of %s is trivial', year => {
  expect(dealt(year, 200).filter(question => isTrivial(...plain(question))).length).toBeLessThanOrEqual(20);
});

test('halves come up in rounding', () => {
  const isHalf = text => numbersIn(text).reduce((number, unit) => (2 * number) % (2 * unit) === unit);
  expect(texts('round-whole', 20).filter(isHalf).length).toBeGreaterThan(1);
});

// The recording is a plain fixture and not a snapshot, so that `vitest -u` cannot rewrite it.
test('seeds give the recorded questions', () => {
  const lines = [...TOPICS.map(({ id }) => id), ...YEARS].flatMap(id =>
    [
      ['week-3', 'medium', 24],
      ['1', 'easy', 8],
      ['Zoë 🙂', 'hard', 8],
    ].map(
      ([seed, difficulty, count]) =>
        `${id} ${difficulty} ${seed}: ${texts(id, count, { seed, difficulty }).join(', ').replaceAll(' = ?,', ',')}\n`,
    ),
  );
  expect(lines.join('')).toBe(readFileSync('test/fixtures/seeds/topics.txt', 'utf8').replaceAll('\r\n', '\n'));
});

describe.each(['math-quiz', 'mathmatic-race', 'math-worksheet'])('the setting of <%s>', tag => {
  const read = topics => readSettings(ELEMENT_SETTINGS[tag], { topics });

  test.each([
    'doubles-50, year-4',
    'Year 4 and Doubles 50',
    'year4;doubles_50,',
    'year–4\ndoubles-50 year-4',
    ['year-4', 'doubles-50'],
  ])('reads %j', typed => expect(read(typed).value.topics).toEqual(['doubles-50', 'year-4']));

  test.each([
    ['dubles-50', 'doubles-50'],
    ['times-7, halfs-100', 'halves-100'],
    ['percentages', 'percentages-of'],
    ['negative-numbers', 'negatives'],
    ['remainder', 'remainders'],
    ['add-2-digit', 'add-2digit'],
    ['yr-4', 'year-4'],
  ])('refuses %s, and names %s', (typed, nearest) => {
    const text = typed.split(' ').pop();
    expect(read(typed).error).toMatchObject({ setting: 'topics', entry: { text, fault: 'unknown-topic', nearest } });
  });

  test('refuses a list with no ids', () => {
    expect(read(',').error).toEqual({ code: 'setting', setting: 'topics', accepts: { kind: 'topics' } });
  });
});
