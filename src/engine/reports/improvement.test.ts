import { expect, test } from 'vitest';
import { trickPlayed } from '../../../test/support/sample-games';
import { currentRun, isNoticed, longestRun } from '../record/runs';
import { improvementIn } from './improvement';

/** A quiz from marks such as `+-+`. Each question is new, unless `asked` gives their numbers. */
function quiz(marks, { asked = [...marks].map((_, i) => i), ms = 1000, ...more } = {}) {
  const attempts = [...marks].map((mark, i) => ({ operator: 'add', operands: [1, asked[i]], correct: mark === '+' }));
  const position = { index: marks.length };
  return {
    game: 'math-quiz',
    settings: {},
    outcome: 'finished',
    position,
    attempts,
    activeMs: ms * marks.length,
    ...more,
  };
}

test.each([
  ['more right answers', quiz('+++-'), quiz('++--'), 'betterScore'],
  ['as many from fewer tries', quiz('++-'), quiz('++--'), 'betterScore'],
  ['the same score in less time', quiz('++-', { ms: 800 }), quiz('++-'), 'betterPace'],
  ['the same score in nearly the same time', quiz('++-', { ms: 950 }), quiz('++-'), undefined],
  ['quick wrong answers', quiz('---', { ms: 100 }), quiz('---'), undefined],
  ['fewer right answers, though a greater share', quiz('++-'), quiz('+++---'), undefined],
  ['more right answers by guessing', quiz('+-+-+---'), quiz('++-'), undefined],
  ['other settings', quiz('++-'), quiz('---', { settings: { difficulty: 'hard' } }), undefined],
  ['another child', quiz('++-'), quiz('---', { player: 'Zoë' }), undefined],
  ['a game that was hardly played', quiz('++-'), quiz('-'), undefined],
])('against the last game, %s', (_, session, before, kind) => {
  expect(improvementIn(session, before)?.kind).toBe(kind);
});

test.each([
  [quiz('-++', { asked: [1, 2, 1] }), { kind: 'putRight', n: 1 }],
  [quiz('-+-', { asked: [1, 1, 1] }), null],
  [quiz('+-+', { asked: [1, 2, 2], practiceOf: 'a' }), { kind: 'putRight', n: 2 }],
  [quiz('++'), { kind: 'allRight' }],
  [quiz('+'), null],
  [quiz('++', { outcome: 'ended', settings: { questions: 20 } }), null],
  [quiz('+-++++-+++'), { kind: 'longestRun', n: 4 }],
  [quiz(''), null],
  [trickPlayed(), null],
])('within one game, case %#', (session, expected) => {
  expect(improvementIn(session)).toEqual(expected);
});

test('a run is counted back from the last answer, and is noticed at 3, 5 and each 10', () => {
  const { attempts } = quiz('+++-++');
  expect([currentRun(attempts), longestRun(attempts), currentRun([])]).toEqual([2, 3, 0]);
  expect([...Array(31).keys()].filter(isNoticed)).toEqual([3, 5, 10, 20, 30]);
});
