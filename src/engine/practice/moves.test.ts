import { expect, test } from 'vitest';
import { answerPractice, beginPractice, DAY, memoryWith, MONDAY, playPractice } from '../../../test/support/path';
import { recordOf } from '../../../test/support/records';
import { answerText, EMPTY_MEMORY, practiceGame, quizGame, readResultCode, readSession, writeResultCode } from '..';
import { afterAnswer } from './knowledge';
import { finalisePractice, isChosenByChild, isOwnPractice } from './record';

const { move, restore, nextDay } = practiceGame;
const after = (state, marks) => [...marks].reduce((next, mark) => answerPractice(next, mark === '+'), state);
const answer = given => ({ type: 'answer', given, date: MONDAY });

test('every record on the way can be read back, and the last fits a result code', () => {
  const { end, turns } = playPractice({ seed: 'x'.repeat(200) }, (_, index) => index % 4 < 3);
  for (const { session } of [...turns, end])
    expect(readSession(JSON.stringify(session))).toEqual({ ok: true, value: session });
  expect(readResultCode(writeResultCode([end.session])).value[0].attempts).toEqual(end.session.attempts);
  expect([isOwnPractice(end.session), end.session.settings.questions, end.done]).toEqual([true, turns.length, 1]);
  expect(end.session.settings.topics).toEqual([...new Set(turns.map(({ item }) => `year-${item.topic.year}`))].sort());
});

test('a seed and the same answers give the same questions, and a difficulty sizes them', () => {
  const asked = plan => playPractice(plan).end.session.attempts;
  expect(asked({ seed: 'a' })).toEqual(asked({ seed: 'a' }));
  expect(asked({ seed: 'a' })).not.toEqual(asked({ seed: 'b' }));
  const total = difficulty =>
    asked({ topics: ['times-2digit'], difficulty }).reduce((sum, { expected }) => sum + expected, 0);
  expect(total('easy')).toBeLessThan(total('hard') / 1.5);
});

test.for([
  [null, 1000, 100],
  [null, 10_000, 30],
  [null, 36e5, 10],
  [10, 10_000, 60],
  [1, 20_000, 10],
])('%s minutes at %i ms an answer are %i questions', ([minutes, ms, count]) => {
  expect(playPractice({ minutes }, () => true, ms).turns).toHaveLength(count);
});

test('a miss stops the clock until its right answer is given, which is not recorded', () => {
  const state = beginPractice();
  const missed = move(state, answer(99), 2000);
  expect([missed.lesson, missed.at]).toEqual([missed.session.attempts[0], null]);
  for (const ignored of [answer(99), { type: 'pass', date: MONDAY }, { type: 'resume' }])
    expect(move(missed, ignored, 3000)).toBe(missed);
  const taught = move(missed, answer(answerText(state.question)), 9000);
  expect([taught.lesson, taught.at, taught.session]).toEqual([undefined, 9000, missed.session]);
});

test('a miss at the last question still has its lesson', () => {
  const state = playPractice({}).turns.at(-1);
  const missed = move(state, { type: 'pass', date: MONDAY }, state.at + 5000);
  expect([missed.session.outcome, !!missed.lesson]).toEqual(['finished', true]);
  for (const last of [answer(answerText(state.question)), { type: 'end' }])
    expect(move(missed, last, 0)).toEqual({ ...missed, lesson: undefined });
});

test('a pause is not timed, text is no answer, and nothing follows the end', () => {
  const state = move(move(beginPractice(), { type: 'pause' }, 1000), { type: 'resume' }, 60_000);
  expect(move(state, answer('seven'), 61_000)).toBe(state);
  const ended = move(answerPractice(state, true, 500), { type: 'end' }, 60_500);
  expect(ended.session).toMatchObject({ outcome: 'ended', attempts: [{ ms: 1500 }], settings: { questions: 10 } });
  for (const late of [answer(1), { type: 'end' }]) expect(move(ended, late, 70_000)).toBe(ended);
});

test('an answer goes into the memory that the move brings', () => {
  const [state, memory] = [beginPractice(), memoryWith(({ id }) => id === 'multiply_7_8')];
  const next = move(state, { ...answer(99), memory }, 1000);
  expect(Object.keys(next.memory.facts)).toEqual(['multiply_7_8', state.item.id]);
});

test('a practice resumes with its share done, its search and its lesson', () => {
  const state = after(beginPractice(), '++++');
  const plan = { memory: state.memory, place: state.place };
  const resumed = restore(state.session, plan, MONDAY + 36e5, 0);
  expect([resumed.done, resumed.item.stage, resumed.session]).toEqual([state.done, state.item.stage, state.session]);
  const { session } = move(state, answer(0), state.at + 1000);
  expect(restore(session, plan, MONDAY, 0)).toMatchObject({ lesson: session.attempts[4], at: null });
});

test('a practice of release 7454d75 resumes, and ends with its own operations', () => {
  const released = recordOf(
    quizGame,
    { seed: 'own-practice:a', facts: '7x8,13x13', adaptive: true, questions: 100 },
    '++',
    { end: false },
  );
  const { session } = after(restore(released, { memory: EMPTY_MEMORY, place: {} }, MONDAY, 0), '+');
  expect([session.id, session.attempts.length, session.settings.facts, session.position]).toEqual([
    'test',
    3,
    null,
    { index: 3, ms: 0 },
  ]);
  expect(finalisePractice(released).settings).toMatchObject({ facts: null, operations: ['multiply'], questions: 10 });
  const offPath = released.attempts.find(({ expected }) => expected === 169);
  expect(Object.keys(afterAnswer(EMPTY_MEMORY, offPath, MONDAY).facts)).toEqual(['multiply_13_13']);
});

test('on the next day the open question goes to a new record', () => {
  const state = after(beginPractice({ topics: ['times-7'], isAssigned: true }), '+++');
  const name = { id: 'next', startedAt: new Date(MONDAY + DAY).toISOString() };
  const [overnight, midnight] = [true, false].map(leftOpen =>
    answerPractice(nextDay(state, name, leftOpen, state.at + DAY), true, 0),
  );
  for (const { session } of [overnight, midnight]) {
    expect(session).toMatchObject({
      ...name,
      player: 'Zoë',
      assignedTopics: 'times-7',
      attempts: [{ ...state.question.fact, ms: 30_000 }],
    });
  }
  expect([overnight.done, midnight.done]).toEqual([0.1, 0.15]);
  expect(nextDay(move(state, { type: 'pause' }, state.at), name, true, DAY).at).toBeNull();
});

test('a plan with only unknown topics is refused', () => {
  expect(() => beginPractice({ topics: ['times-99'] })).toThrow(new RangeError('topics: times-99'));
});

test('a record tells who chose its topics', () => {
  const sessionOf = plan => after(beginPractice(plan), '+').session;
  const plans = [{ topics: ['remainders'] }, { topics: ['remainders'], isAssigned: true }, {}];
  expect(plans.map(sessionOf).map(isChosenByChild)).toEqual([true, false, false]);
  const released = ['7 times table', 'Daily practice', undefined].map(title => ({
    ...recordOf(quizGame, {}, '+'),
    title,
  }));
  expect(released.map(isChosenByChild)).toEqual([true, false, false]);
});
