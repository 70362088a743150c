import { expect, test } from 'vitest';
import { begin, recordOf } from '../../../test/support/records';
import { topicQuiz, topicRace } from '../../../test/support/topic-records';
import { bondGame, factGrids, factId, mysteryGame, questionText, quizGame, readQuestion, scoreOf, tallyOf } from '..';
import { bondFact } from '../questions/facts';
import { questionAbout, typedQuestion } from '../questions/question';
import { totalScore } from '../questions/tally';
import { deal } from '../topics/deal';
import { ALL_TOPICS } from '../topics/topics';
import { weakestFirst } from './analysis';
import { hasTopics } from './has-topics';
import { skillsIn } from './skills';
import { finderFor, guessTopic } from './topic-finder';
import { byTopic, layoutOf } from './topic-layout';

const setAs = settings => begin(quizGame, settings).session;
const skillsOf = (...sessions) => [...skillsIn(sessions).values()];
const laidOut = (...sessions) => layoutOf(skillsOf(...sessions), sessions);
const shapes = ({ listsTopics, grids }) => [listsTopics, ...grids.map(({ operator, axes }) => [operator, axes?.rows])];

test.each([
  [{ topics: 'times-7' }, true],
  [{ sums: '20-100' }, true],
  [{ tables: '2-9', factors: '11-99' }, true],
  [{ sums: '0-20' }, false],
  [{ tables: '7' }, false],
  [{ topics: 'year-4', facts: '47x6' }, false],
])('a record with %j has topics: %s', (settings, expected) => {
  expect([hasTopics(setAs(settings)), finderFor(setAs(settings)) !== null]).toEqual([expected, expected]);
});

test.each(ALL_TOPICS)('each question of $id is found in it', topic => {
  const find = finderFor(setAs({ topics: topic.id }));
  expect(new Set(deal([topic], 'medium', 'found', 30).map(typedQuestion).map(find))).toEqual(new Set([topic]));
});

test('a fact of two tables goes to its second number’s, so neither is left empty', () => {
  const find = finderFor(setAs({ topics: 'year-4' }));
  const texts = ['6 × 12', '12 × 6', '12 × 3', '3 × 3'];
  expect(texts.map(text => find(readQuestion(text).value)?.id)).toEqual(['times-12', 'times-6', 'times-12', undefined]);
});

test.each([
  ['52 − 6', 'subtract-ones-crossing'],
  ['7 + 38', 'add-ones-crossing'],
  ['? + 38 = 100', 'bonds-100'],
  ['3/4 of 24', 'fractions-of'],
  ['5 + 1', undefined],
  ['12 × 12', undefined],
  ['double 7', undefined],
  ['56 − 0', undefined],
])('without settings, %s counts towards %s', (text, id) => {
  expect(guessTopic(readQuestion(text).value)?.id).toBe(id);
});

test('a Puzzle Number and a trick have no topic', () => {
  expect(guessTopic(questionAbout(bondFact(12)))).toBeUndefined();
  expect(skillsOf(recordOf(bondGame, {}, '-'), begin(mysteryGame).session)).toMatchObject([
    { topic: undefined, misses: [] },
  ]);
});

test('a whole topic is one skill, whose misses keep the form that was asked', () => {
  const session = topicQuiz({ topics: 'bonds-100', questions: 11 }, '+-~');
  const [skill, ...others] = skillsOf(session);
  const missed = session.attempts.filter(({ correct }) => !correct).map(({ operands }) => `${operands[0]} + ? = 100`);
  expect([skill, others]).toMatchObject([{ id: 'bonds-100', answered: 11, correct: 7, slow: 3 }, []]);
  expect([skill, ...skill.misses].map(({ question }) => questionText(question))).toEqual([missed[0], ...missed]);
  expect(skillsIn([session], 'off').get('bonds-100').slow).toBe(0);
});

test('a topic that is learnt by heart is practised fact by fact, and listed as one', () => {
  const skills = skillsOf(
    topicQuiz({ topics: 'doubles-10, doubles-50', questions: 8 }, ({ fact }) =>
      parseInt(fact.text.slice(7)) > 10 ? '+' : '-',
    ),
  );
  expect(weakestFirst(skills).map(({ fact }) => fact.text)).toEqual(
    Array(4).fill(expect.stringMatching(/^double (\d|10) /)),
  );
  expect(byTopic(skills).map(({ topic, correct, answered }) => [topic.id, correct, answered])).toEqual([
    ['doubles-10', 0, 4],
    ['doubles-50', 4, 4],
  ]);
});

test('one times table is laid out as with `tables`', () => {
  const [chosen, byTables] = [{ topics: 'times-7', tables: '3' }, { tables: '7' }].map(settings =>
    topicQuiz({ ...settings, questions: 6 }, '+-'),
  );
  expect(laidOut(chosen)).toEqual({ listsTopics: false, grids: laidOut(byTables).grids });
  expect(factGrids(tallyOf([chosen]), [chosen])).toEqual(laidOut(byTables).grids);
});

test('a mix has a line for each topic, and only the grids that it fills', () => {
  const tables = [2, 5, 10];
  expect(shapes(laidOut(topicQuiz({ topics: 'year-2' }, '+')))).toEqual([true]);
  expect(shapes(laidOut(topicRace({ topics: 'year-2', target: 101 }, '+')))).toEqual([
    true,
    ['multiply', tables],
    ['divide', tables],
  ]);
  expect(shapes(laidOut(topicQuiz({ topics: 'bonds-10' }, '+')))).toEqual([true]);
});

test.each([
  ...[1, 2, 3, 4, 5, 6].map(year => ({ topics: `year-${year}` })),
  { sums: '20-100', missing: 'mixed' },
  { tables: '2-9', factors: '11-99' },
])('with %j, every answer is in a topic’s line or in a cell', settings => {
  const sessions = [
    topicQuiz({ ...settings, questions: 60 }, '++-'),
    topicQuiz({ id: 'list', facts: '7x8, 1.5+1' }, '-'),
  ];
  const cells = new Set(laidOut(...sessions).grids.flatMap(grid => grid.cells.flat().map(factId)));
  const others = skillsOf(...sessions).filter(({ topic, id }) => !topic && cells.has(id));
  expect(laidOut(...sessions).listsTopics).toBe(true);
  expect(totalScore([...byTopic(skillsOf(...sessions)), ...others])).toEqual(totalScore(sessions.map(scoreOf)));
});
