import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listQuizOf, LONGEST_LIST } from '../../../../test/support/class-records';
import { begin, toQuizQuestion } from '../../../../test/support/records';
import { EMPTY_MEMORY, factId, quizGame, readSession, scoreOf } from '../../../engine';
import { withList } from './hashed-list';
import { markFor } from './progress';
import { readSuspend, SUSPEND_LIMIT, writeSuspend } from './suspend';

const NOW = 492_000 * 36e5;

const playing = (game, more = {}) => ({ best: null, done: false, game, ...more });
const memoryOf = attempts => ({
  ...EMPTY_MEMORY,
  facts: Object.fromEntries(attempts.map(attempt => [factId(attempt), [attempt.correct ? 4 : 0, NOW]])),
});

function reopened(progress) {
  const data = writeSuspend(progress);
  expect(data).toMatch(/^mge1\.[\w.~-]+$/);
  expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
  return readSuspend(data).value;
}

test('a quiz of equations is kept whole, with what was typed and the memory', () => {
  const game = listQuizOf('Ada', '+-++-+-+++');
  const progress = playing(game, { memory: memoryOf(game.attempts) });
  expect(reopened(progress)).toEqual(progress);
});

test('suspend data of version 1 with equations opens', () => {
  const { data, list, progress } = JSON.parse(readFileSync('test/fixtures/suspend-v1-equations.json', 'utf8'));
  expect(readSuspend(data).value).toMatchObject(progress);
  expect(withList(readSuspend(data).value.game, list).settings.facts).toBe(list);
});

describe('the longest list', () => {
  const game = listQuizOf('Ada', '++-'.repeat(33), { lines: LONGEST_LIST });
  const { facts } = game.settings;

  test('gives its space to the answers, and resumes at the same question with the same mark', () => {
    const saved = reopened(reopened(playing(game)));
    expect([facts.length, markFor(saved), saved.game.attempts.length]).toEqual([1999, 66, 66]);
    const resumed = readSession(withList(saved.game, facts)).value;
    expect([resumed.settings, scoreOf(resumed)]).toEqual([game.settings, scoreOf(game)]);
    expect(toQuizQuestion(quizGame.restore(resumed, 0)).question.fact.text).toBe('10099.25 + 3/4 of 240 = ?');
  });

  test('does not resume on a page with another list, or none', () => {
    const saved = reopened(playing(game)).game;
    expect([facts.replace('240', '280'), null].map(other => withList(saved, other))).toEqual([null, null]);
  });

  test.each([20, 45, 99])('in adaptive play keeps the mark and every missed fact after %i answers', count => {
    let state = begin(quizGame, { facts, questions: 100, adaptive: true, remember: true });
    for (let i = 0; i < count; i++) {
      state = toQuizQuestion(state);
      state = quizGame.move(state, { type: 'answer', given: i % 3 ? state.question.fact.answer : '1' }, state.at + 900);
    }
    const memory = memoryOf(game.attempts.slice(0, count));
    const saved = reopened(reopened(playing(state.session, { memory })));
    const missed = Object.entries(memory.facts).filter(([, [box]]) => box === 0);
    expect(saved.memory.facts).toMatchObject(Object.fromEntries(missed));
    const resumed = toQuizQuestion(quizGame.restore(readSession(withList(saved.game, facts)).value, 0));
    expect([resumed.phase, scoreOf(resumed.session)]).toEqual(['question', scoreOf(state.session)]);
  });
});
