import { expect, test } from 'vitest';
import { begin } from '../../../test/support/records';
import { ELEMENT_SETTINGS, quizGame, quizQuestions } from '..';
import { range } from '../core/numbers';
import { readSheets } from '../games/worksheet';
import { factIdOf } from '../questions/fact-set';
import { readQuestion } from '../questions/notation/read-question';
import { questionId } from '../questions/question';
import { answerText, questionText } from '../questions/question-text';
import { readSettings } from '../settings/read-settings';
import { ALL_TOPICS, topicOf, topicsNamed } from '../topics/topics';
import { cellAt } from './cells';
import { onQuestions, onTopics, topicIdsOf } from './hand-out';
import { BoardQuestions } from './questions';
import { BOARD_SETTINGS } from './settings';

const read = raw => readSettings(ELEMENT_SETTINGS['math-board'], raw);
const boardOf = (raw, swaps = []) => new BoardQuestions(read(raw).value, 'week-3', swaps);
const rowsOf = (raw, swaps) => {
  const board = boardOf(raw, swaps);
  return range(0, read(raw).value.questions - 1).map(index => board.rowAt(index));
};
const panelOf = (rows, panel) => rows.map(row => row[panel]);
const quizOf = raw => quizQuestions(begin(quizGame, { seed: 'week-3', ...raw }).session);
const distinct = list => new Set(list).size;

test.each([
  {},
  { topics: 'year-4', questions: 10 },
  { preset: 'tables-check' },
  { difficulty: 'hard', missing: 'mixed' },
  { facts: '7x8, 3/4 of 24, 57 ÷ 8 = ? r ?', order: 'listed' },
])('the first panel of %j has the questions of the quiz and the worksheet', raw => {
  for (const panels of [1, 4]) expect(panelOf(rowsOf({ ...raw, panels }), 0)).toEqual(quizOf(raw));
  expect(readSheets(raw, 'week-3').value[0].questions).toEqual(quizOf(raw));
});

test.each(ALL_TOPICS.map(({ id }) => id))('four panels of %s stay in the topic, and differ on each screen', id => {
  for (const row of rowsOf({ topics: id, questions: 10, panels: 4 })) {
    expect(row.map(question => topicOf(question, topicsNamed([id]))?.id)).toEqual([id, id, id, id]);
    expect(distinct(row.map(answerText))).toBe(4);
  }
});

test('versions of a mix ask one topic at a time, and versions of facts one operation', () => {
  const year = topicsNamed(['year-6']);
  const rows = rowsOf({ topics: 'year-6', panels: 4 });
  for (const row of rows) expect(distinct(row.map(question => topicOf(question, year)))).toBe(1);
  expect(distinct(rows.flat().map(questionId))).toBe(80);
  for (const row of rowsOf({ panels: 3, questions: 10 })) {
    expect([distinct(row.map(({ fact }) => fact.operator)), distinct(row.map(answerText))]).toEqual([1, 3]);
  }
});

test('each panel goes through the whole of a list, and never with its neighbour', () => {
  const rows = rowsOf({ facts: '7x8, 6x9, 3/4 of 24, 0.1+0.2, 9+6', order: 'listed', panels: 4 });
  for (const row of rows) expect(distinct(row.map(questionId))).toBe(4);
  for (const panel of [1, 2, 3])
    expect(panelOf(rows, panel).map(questionId).sort()).toEqual(panelOf(rows, 0).map(questionId).sort());
});

test('a list that is too short for the panels gets similar questions', () => {
  const [row] = rowsOf({ facts: '7x8', order: 'listed', panels: 4 });
  expect([distinct(row.map(answerText)), distinct(row.map(({ fact }) => fact.operator))]).toEqual([4, 1]);
});

test('each level has its own quiz, and further panels are versions of the levels in turn', () => {
  const rows = rowsOf({ topics: 'Year 2 ｜ times-7, times-8 |', panels: 4, questions: 6 });
  expect(panelOf(rows, 0)).toEqual(quizOf({ topics: 'year-2', questions: 6 }));
  expect(panelOf(rows, 1)).toEqual(quizOf({ topics: 'times-7,times-8', questions: 6 }));
  for (const row of rows) expect([row[3].fact.operator, distinct(row.map(questionId))]).toEqual(['multiply', 4]);
  expect(rowsOf({ topics: 'year-1|year-2|year-3' })[0]).toHaveLength(3);
  expect(rowsOf({ topics: 'year-1|year-2', facts: '7x8' })[0]).toHaveLength(1);
  for (const row of rowsOf({ topics: 'times-7|times-7' })) expect(distinct(row.map(answerText))).toBe(2);
});

test('bad levels are refused, and an unknown topic is named', () => {
  expect(read({ topics: 'year-1|halfs-100' }).error.entry).toMatchObject({ nearest: 'halves-100' });
  for (const topics of ['|', 'year-1|year-2|year-3|year-4|year-5']) {
    expect(read({ topics }).error).toEqual({ code: 'setting', setting: 'topics', accepts: { kind: 'topics' } });
    expect(readSettings(BOARD_SETTINGS, { topics }).ok).toBe(false);
  }
});

test('a swap changes one question to a new one of its topic, and the old one can still be found', () => {
  const raw = { topics: 'year-6', panels: 2, questions: 4 };
  const cell = cellAt(2, 1);
  const [before, once, twice] = [[], [cell], [cell, cell]].map(swaps => rowsOf(raw, swaps));
  const asked = [before, once, twice].map(rows => rows[2][1]);
  expect([distinct(asked.map(answerText)), distinct(asked.map(question => topicOf(question)))]).toEqual([3, 1]);
  expect(twice.flat().filter((question, i) => questionId(question) !== questionId(before.flat()[i]))).toHaveLength(1);
  expect(boardOf(raw, [cell, cell]).withIds([...asked.map(questionId), 'unknown'])).toEqual(asked);
});

test.each([
  ['3/4 of 24', /^\d\/\d+ of \d+ = \?$/],
  ['347x68', /^\d{3} × \d\d = \?$/],
  ['12 x ? = 132', /^\d+ × \? = \d+$/],
  ['7000x100', /^\d000 × 100 = \?$/],
  ['23596/68', /^\d+ ÷ \d\d = \?$/],
])('another like %s of a teacher’s list is new, and has its form', (facts, form) => {
  const raw = { facts: `${facts}, 1+1`, order: 'listed' };
  const [[[before]], [[after]]] = [[], [0]].map(swaps => rowsOf(raw, swaps));
  expect(questionText(after)).toMatch(form);
  expect(factIdOf(after.fact)).not.toBe(factIdOf(before.fact));
  expect(answerText(readQuestion(questionText(after)).value)).toBe(answerText(after));
});

test('a question of no topic is swapped for another line, if the list has one', () => {
  const facts = '(1/2+1/3)x6';
  expect([facts, `${facts}, 7x8`].map(list => boardOf({ facts: list, order: 'listed' }).canSwap(0))).toEqual([
    false,
    true,
  ]);
});

test('the hand-out of any topic’s questions asks those very questions', () => {
  for (const { id } of ALL_TOPICS) {
    const asked = quizOf({ topics: id, questions: 4 });
    const { game, ...raw } = onQuestions(asked);
    expect([game, quizOf({ ...raw, seed: 'other' }).map(questionText)]).toEqual(['math-quiz', asked.map(questionText)]);
  }
});

test('the hand-out on topics has the teacher’s own table and difficulty', () => {
  const questions = ['8x7', '7x8', '347x68', '3/4 of 24'].map(text => readQuestion(text).value);
  for (const raw of [{ tables: 7 }, { topics: 'year-1|times-7' }])
    expect(topicIdsOf(questions, read(raw).value)).toEqual(['times-7', 'fractions-of']);
  expect(onTopics(['times-7'], read({ difficulty: 'hard' }).value)).toEqual({
    game: 'math-quiz',
    topics: 'times-7',
    difficulty: 'hard',
    questions: '12',
    teach: 'true',
  });
  const all = ALL_TOPICS.map(({ id }) => id);
  expect(quizOf(onTopics(all, read({}).value))).toHaveLength(2 * all.length);
});
