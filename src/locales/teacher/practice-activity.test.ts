import { expect, test } from 'vitest';
import { questionText, readQuestion } from '../../engine';
import { readSheets } from '../../engine/games/worksheet';
import { equation } from '../../engine/questions/facts';
import { MAX_STORED_LENGTH } from '../../engine/questions/limits';
import { readList } from '../../engine/questions/notation/read-list';
import { questionAbout } from '../../engine/questions/question';
import { ALL_TOPICS, topicOf, topicsNamed } from '../../engine/topics/topics';
import { activityFor } from './practice-activity';

const onFacts = facts =>
  activityFor(
    facts.map(fact => ({ question: questionAbout(fact) })),
    'seed',
  );
const whole = id => ({ topic: topicsNamed([id])[0] });
const byHeart = text => ({ question: readQuestion(text).value, topic: topicOf(readQuestion(text).value) });
const askedBy = attributes => readSheets(attributes, 'seed').value[0].questions;

test('a practice keeps equations, asks each once, and leaves out one that cannot be read', () => {
  const equations = [equation('3/4 of 24 = ?', '18'), equation('17 ÷ 5 = ?', '3.4'), equation('5 ÷ 0 = ?', '1')];
  expect(onFacts(equations)).toEqual({ facts: '3/4 of 24,17:5', questions: '2', teach: 'true' });
  expect(onFacts([...equations, { operator: 'multiply', operands: [7, 8] }])).toMatchObject({
    facts: '3/4 of 24,17:5,7x8',
    questions: '5',
    missing: 'mixed',
  });
});

test('a practice stays within the limits of a list', () => {
  const many = Array.from({ length: 150 }, (_, i) => equation(`${i}.25 + 1000.25 + 2000.25 = ?`, `${3000.75 + i}`));
  const { facts, questions } = onFacts(many);
  expect(facts.length).toBeLessThanOrEqual(MAX_STORED_LENGTH);
  expect(readList(facts)).toHaveLength(Number(questions));
});

test('a bond is practised with its gap', () => {
  expect(activityFor([byHeart('13 + ? = 20')], 'seed')).toEqual({ facts: '13+?=20', questions: '1', teach: 'true' });
});

test('topics alone are set by name, three at most', () => {
  const ids = ['bonds-100', 'negatives', 'balance', 'remainders'];
  expect([1, 4].map(count => activityFor(ids.slice(0, count).map(whole), 'seed'))).toEqual([
    { topics: 'bonds-100', questions: '12', teach: 'true' },
    { topics: 'bonds-100,negatives,balance', questions: '24', teach: 'true' },
  ]);
});

test.each(ALL_TOPICS.filter(topic => !topic.byHeart))(
  'beside a fact, $id has fresh questions in its own form',
  topic => {
    const [first, second] = ['a', 'b'].map(seed => askedBy(activityFor([{ topic }, byHeart('7 × 8')], seed)));
    expect(first.filter(question => !topicOf(question, [topic])).map(questionText)).toEqual(['7 × 8 = ?']);
    expect(new Set(first.map(questionText)).size).toBe(13);
    expect(second.map(questionText).sort()).not.toEqual(first.map(questionText).sort());
  },
);

test('however many facts there are, each topic has five questions', () => {
  const topics = ['bonds-100', 'negatives', 'balance'].map(whole);
  const facts = Array.from({ length: 11 }, (_, i) => byHeart(`7 × ${i + 2}`));
  const asked = askedBy(activityFor([...facts, ...topics], 'seed'));
  expect(topics.map(({ topic }) => asked.filter(question => topicOf(question, [topic])).length)).toEqual([5, 5, 5]);
});
