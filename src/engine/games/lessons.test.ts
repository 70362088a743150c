import { describe, expect, test } from 'vitest';
import {
  answerBond,
  answerQuiz,
  answerRace,
  begin,
  recordOf,
  toQuestion,
  toQuizQuestion,
} from '../../../test/support/records';
import {
  bondGame,
  msLeftAt,
  nextDeadline,
  quizGame,
  raceGame,
  readResultCode,
  readSession,
  workingPair,
  writeResultCode,
} from '..';

const LATER = 600_000;
const typing = game => (state, right) =>
  game.move(state, { type: 'answer', given: state.lesson.expected + (right ? 0 : 1) }, LATER);
const picking = (state, right) =>
  (right
    ? workingPair(state.session.settings, state.lesson.expected, 1)
    : [9, 8 - Number(state.lesson.expected === 17)]
  ).reduce((next, number) => bondGame.move(next, { type: 'pick', number }, LATER), state);
const reopened = (game, { session }) => game.restore(readSession(JSON.stringify(session)).value, 0);

describe.each([
  { game: raceGame, rules: {}, answer: answerRace, enter: typing(raceGame) },
  { game: quizGame, rules: { questionSeconds: 6 }, answer: answerQuiz, enter: typing(quizGame) },
  { game: bondGame, rules: {}, answer: answerBond, enter: picking },
])('$game.name with teach', ({ game, rules, answer, enter }) => {
  const missed = (more = {}) => answer(answer(begin(game, { ...rules, teach: true, ...more })), false);

  test('gives a lesson after a miss, and only then', () => {
    expect(missed().lesson).toEqual(missed().session.attempts[1]);
    expect(answer(begin(game, { ...rules, teach: true })).lesson).toBeUndefined();
    expect(missed({ teach: false }).lesson).toBeUndefined();
  });

  test('a lesson is no attempt, point, pause or time, and only its right answer ends it', () => {
    const state = missed();
    const waited = ['pause', 'resume', 'tick', 'pass'].reduce((next, type) => game.move(next, { type }, LATER), state);
    const wrong = enter(waited, false);
    expect(wrong.lesson).toBe(state.lesson);
    const after = enter(wrong, true);
    expect(after.lesson).toBeUndefined();
    expect(after.session).toBe(state.session);
    expect([after.answered, after.correct]).toEqual([2, 1]);
    expect(answer(after).session).toMatchObject({ activeMs: 4500, attempts: [{}, {}, { correct: true, ms: 1500 }] });
  });

  test('the record is that of a game without lessons, but for the setting', () => {
    const { settings, ...record } = answer(enter(missed(), true)).session;
    expect({ ...record, settings: { ...settings, teach: false } }).toEqual(answer(missed({ teach: false })).session);
  });

  test('a record that was saved in a lesson opens in it, and one saved after it does not', () => {
    const state = reopened(game, missed());
    expect([state.lesson, state.at]).toEqual([missed().lesson, null]);
    expect(answer(enter(state, true)).correct).toBe(2);
    expect(reopened(game, game.move(enter(state, true), { type: 'pause' }, LATER + 50)).lesson).toBeUndefined();
  });

  test('a record whose attempts were dropped opens at its next question', () => {
    const session = { ...missed().session, attempts: [], earlier: { answered: 2, correct: 1 } };
    expect(reopened(game, { session }).lesson).toBeUndefined();
  });

  test('End Game ends a lesson', () => {
    const state = game.move(missed(), { type: 'end' }, LATER);
    expect([state.lesson, state.session.outcome, state.session.activeMs]).toEqual([undefined, 'ended', 3000]);
    expect(reopened(game, state).lesson).toBeUndefined();
  });

  test('a drill teaches too', () => {
    const parent = game.move(missed(), { type: 'end' }, LATER).session;
    const drill = answer(game.drill(parent, { id: 'drill', startedAt: parent.startedAt }, 0), false);
    expect(drill.lesson.expected).toBe(parent.attempts[1].expected);
    expect(answer(enter(drill, true)).session.outcome).toBe('finished');
  });

  // A race ends on a right answer or on its clock.
  if (game === raceGame) return;

  test('a miss of the last question finishes the record at once, and is still taught', () => {
    const state = missed({ questions: 2 });
    expect([state.session.outcome, state.lesson.correct]).toEqual(['finished', false]);
    expect(game.move(state, { type: 'pause' }, LATER).lesson).toBe(state.lesson);
    for (const after of [enter(state, true), game.move(state, { type: 'end' }, LATER)]) {
      expect([after.lesson, after.at, after.phase ?? 'over']).toEqual([undefined, null, 'over']);
      expect(after.session).toBe(state.session);
    }
  });
});

describe.each([
  { game: raceGame, open: toQuestion },
  { game: quizGame, open: toQuizQuestion },
])('a pass in $game.name', ({ game, open }) => {
  test('is a blank miss with its lesson, and survives a result code', () => {
    const asked = open(begin(game, { teach: true }));
    const { session, lesson } = game.move(asked, { type: 'pass' }, asked.at + 900);
    expect(session.attempts).toEqual([expect.objectContaining({ blank: true, correct: false, ms: 900 })]);
    expect(lesson).toBe(session.attempts[0]);
    expect(readResultCode(writeResultCode([session])).value[0]).toMatchObject({
      attempts: [lesson],
      settings: { teach: true },
    });
  });

  test('needs a question on show', () => {
    const counting = begin(game, { teach: true, questionSeconds: 6 });
    expect(game.move(counting, { type: 'pass' }, 1)).toBe(counting);
  });
});

test("the race's timer stands still in a lesson", () => {
  const state = answerRace(begin(raceGame, { teach: true }), false, 2000);
  expect([nextDeadline(state), msLeftAt(state, LATER)]).toEqual([null, 28_000]);
  expect(nextDeadline(typing(raceGame)(state, true))).toBe(LATER + 28_000);
});

describe('the quiz', () => {
  const timedOut = rules => {
    const state = toQuizQuestion(begin(quizGame, { teach: true, questionSeconds: 6, ...rules }));
    return quizGame.move(state, { type: 'tick' }, state.until);
  };

  test("teaches after Time's Up, once the typing has stopped, and then gives the next question its whole time", () => {
    const state = timedOut();
    expect(quizGame.move(state, { type: 'answer', given: state.lesson.expected }, state.until - 1)).toBe(state);
    const lesson = quizGame.move(state, { type: 'tick' }, state.until);
    expect(lesson).toMatchObject({ phase: 'question', until: null, lesson: { blank: true } });
    expect(typing(quizGame)(lesson, true).until).toBe(LATER + 6000);
  });

  test("goes from a pause at Time's Up to the lesson, with no countdown", () => {
    const state = ['pause', 'resume'].reduce((next, type) => quizGame.move(next, { type }, LATER), timedOut());
    expect(state).toMatchObject({ phase: 'question', until: null, lesson: { blank: true } });
  });

  test("takes no pass at the last Time's Up", () => {
    const state = timedOut({ questions: 1 });
    expect(quizGame.move(state, { type: 'pass' }, state.until - 1)).toBe(state);
  });

  test('gives no lesson while marks wait for the end, but does in the drill', () => {
    const rules = { teach: true, feedback: 'end', questions: 2 };
    const first = answerQuiz(begin(quizGame, rules), false);
    expect([first.lesson, answerQuiz(first, false).lesson]).toEqual([undefined, undefined]);
    const drill = quizGame.drill(recordOf(quizGame, rules, '-+'), { id: 'drill', startedAt: '2026-03-02' }, 0);
    expect(answerQuiz(drill, false).lesson).toBeDefined();
  });

  test("a lesson takes the place of the tables check's gap", () => {
    const state = answerQuiz(begin(quizGame, { teach: true, preset: 'tables-check', feedback: 'each' }), false);
    expect(state).toMatchObject({ phase: 'question', lesson: { correct: false } });
  });
});

test('a first pick in a lesson can be taken back, and stays out of the record', () => {
  const state = answerBond(begin(bondGame, { teach: true }), false);
  const picked = bondGame.move(state, { type: 'pick', number: 4 }, LATER);
  expect([picked.lessonPick, picked.session]).toEqual([4, state.session]);
  expect(bondGame.move(picked, { type: 'unpick' }, LATER).lessonPick).toBeNull();
});
