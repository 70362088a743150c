import { expect, test } from 'vitest';
import { quizGame, readQuestion, readSession, readSettings, resultOf } from '..';
import { resultOfTry, tryQuestion } from './one-question';

const NAME = { id: 'try', startedAt: '2027-01-01T09:00:00.000Z', player: 'Ada' };

test.each([
  ['4x6', 24, 100],
  ['3 + ? = 10', 6, 0],
  ['1/5 + 2/5', '6/10', 100],
])('a try at %s is the record of a whole quiz', (text, given, mark) => {
  const session = tryQuestion(readQuestion(text).value, given, 2500, NAME);
  expect(readSession(JSON.stringify(session))).toEqual({ ok: true, value: session });
  expect(session.settings).toEqual(readSettings(quizGame.settings, { facts: text, order: 'listed' }).value);
  expect(resultOfTry(session)).toEqual({ mark, complete: true, passed: mark === 100 });
  expect(resultOf(session, { passMark: 100 })).toEqual(resultOfTry(session));
});
