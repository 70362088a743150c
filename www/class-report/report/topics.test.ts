import { expect, test } from 'vitest';
import { activityFor } from '../../../src/locales/teacher/practice-activity';
import { bookOf } from '../../../test/support/class-records';
import { topicClass, topicQuiz } from '../../../test/support/topic-records';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { nextOf } from './pupils';
import { reportOf } from './report';
import { writeSkill } from './wording';

const CROSSING = 'subtract-ones-crossing';

function quiz(day, marks, settings = { topics: CROSSING }) {
  const startedAt = new Date(2026, 2, day, 9).toISOString();
  const id = `${day} ${JSON.stringify(settings)}`.slice(0, 40);
  return topicQuiz({ id, seed: `day-${day}`, player: 'Ada', startedAt, questions: marks.length, ...settings }, marks);
}

const pupilWith = (...sessions) => reportOf(bookOf(sessions)).pupils[0];
const weakIn = (...sessions) =>
  pupilWith(...sessions).weaknesses.map(count => `${writeSkill(count)}: ${count.correct} of ${count.answered}`);

test('a weak topic is named in place of its sums, until its latest answers are right', () => {
  const poor = quiz(2, '-+--+--+-+-');
  expect(weakIn(poor)).toEqual(['Subtracting across a ten: 4 of 11']);
  expect(weakIn(poor, quiz(3, '++'))).toEqual(['Subtracting across a ten: 6 of 13']);
  expect(weakIn(poor, quiz(3, '++'), quiz(4, '+-+'))).toEqual([]);
  expect(weakIn(poor, quiz(60, '+'))).toEqual([]);
});

test('a missed topic stays through other work, and a slow one for four weeks', () => {
  const later = day => quiz(day, '+', { tables: '2' });
  expect([weakIn(quiz(2, '--'), later(60)), weakIn(quiz(2, '~~'), later(9)), weakIn(quiz(2, '~~'), later(60))]).toEqual(
    [['Subtracting across a ten: 0 of 2'], ['Subtracting across a ten: 2 of 2'], []],
  );
});

test('a bond is named with its gap, also when it is missed again in a list', () => {
  expect(weakIn(quiz(2, '+', { topics: 'bonds-20' }), quiz(3, '-', { facts: '13+?=20' }))).toEqual([
    '13 + ? = 20: 0 of 1',
  ]);
  expect(weakIn(quiz(2, '-', { topics: 'bonds-20' }))).toEqual([expect.stringMatching(/^\d+ \+ \? = 20: 0 of 1$/)]);
});

test('doing well in a practice of facts and topics clears both', () => {
  const before = [quiz(2, '--+--'), quiz(3, '--', { topics: 'times-7' })];
  const { facts, questions } = activityFor(pupilWith(...before).weaknesses, 'seed');
  expect([weakIn(...before).length, weakIn(...before, quiz(4, '+', { facts, questions }))]).toEqual([3, []]);
});

test('a line of a teacher’s list counts towards a topic only if the pupil has been asked that topic', () => {
  const list = quiz(3, '--', { facts: '52-6, 47x6', order: 'listed' });
  expect(weakIn(list).sort()).toEqual(['52 − 6: 0 of 1', '6 × 47: 0 of 1']);
  expect(weakIn(quiz(2, '+'), list).sort()).toEqual(['6 × 47: 0 of 1', 'Subtracting across a ten: 1 of 2']);
});

test('a topic that went badly and was left still flags the pupil', () => {
  expect(pupilWith(quiz(2, '---+------'), quiz(4, '+'.repeat(20), { tables: '2' })).help).toMatchObject({
    reason: 'topic',
    share: 0.1,
  });
});

test('the trend compares a topic with its answers in an earlier mix', () => {
  const mix = quiz(2, '-'.repeat(12), { topics: `${CROSSING}, add-three` });
  expect(pupilWith(mix, quiz(9, '+'.repeat(10))).trend).toMatchObject({ direction: 'rising', before: { answered: 6 } });
});

test('at most three topics are named as next', () => {
  const pupil = pupilWith(quiz(2, '-'.repeat(10), { topics: 'balance, negatives, remainders, add-three, next-ten' }));
  expect([pupil.weaknesses.length, nextOf(pupil).length]).toEqual([5, 3]);
});

test('the class’s needs and both CSV files name the topic', () => {
  const report = reportOf(bookOf(topicClass([CROSSING], 6)));
  const [[pupilHeader, weakest], [answerHeader, ...answers]] = [rowsByPupil, rowsByAnswer].map(rows => [
    ...rows(report),
  ]);
  expect(report.needs.map(({ skill }) => skill.id)).toEqual([CROSSING]);
  expect(weakest[pupilHeader.indexOf('Practise next')]).toBe('Subtracting across a ten');
  expect(new Set(answers.map(row => row[answerHeader.indexOf('Topic')]))).toEqual(
    new Set(['Subtracting across a ten']),
  );
  expect(report.activities[0].settings).toMatch(/subtracting across a ten/i);
});
