import { expect, test } from 'vitest';
import { ALL_TOPICS } from '../../engine/topics/topics';
import { settingTextsOf } from '.';
import { exampleText, findTopics } from './topic-search';
import { describeTopics, topicLabel } from './topics';

test('every topic is found by its name, its example and its id', () => {
  for (const topic of ALL_TOPICS) {
    for (const search of [topicLabel(topic.id), exampleText(topic), topic.id])
      expect(findTopics(search), search).toContain(topic.id);
  }
});

test.each([
  ['percent', ['percentages-of', 'equivalents']],
  ['year 1 take away', ['one-more-less', 'subtract-10', 'subtract-20']],
  ['Number bonds to 20', ['bonds-20']],
  ['doubles and halves', ['doubles-10', 'halves-20', 'doubles-50', 'halves-100']],
  ['7 times table', ['times-7', 'divide-7']],
  ['x7', ['times-7', 'divide-7']],
  ['38 + 7', ['add-ones-crossing']],
  ['BIDMAS', ['order-of-operations']],
  ['Y6 fractions', ['equivalents', 'unlike-fractions']],
  ['grade 2 doubling', ['doubles-50']],
  ['mix for 8 year olds', ['year-3', 'year-4']],
  ['mixed, ages 5-7', ['year-1', 'year-2']],
  ['money', []],
  ['year 9', []],
])('a search for “%s”', (search, ids) => {
  expect(findTopics(search).sort()).toEqual(ids.sort());
});

test('a year finds its mix and all its topics', () => {
  expect(findTopics('Year 4')).toEqual(['year-4', ...ALL_TOPICS.filter(({ year }) => year === 4).map(({ id }) => id)]);
});

test('a sentence counts the topics after the third, and the class report names them all', () => {
  const ids = ['balance', 'from-a-later-release', 'negatives', 'times-2', 'times-3', 'times-4', 'times-5', 'year-1'];
  expect(describeTopics(ids)).toBe(
    'a mix for ages 5–6, the 2–5 times tables, “Making both sides equal”, and 2 more topics',
  );
  expect(settingTextsOf('math-quiz', 'topics').phrase(ids)).toBe(
    'a mix for ages 5–6, the 2–5 times tables, “Making both sides equal”, “from-a-later-release”, and “Negative numbers”',
  );
});
