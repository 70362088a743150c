import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quizGame, writeResultCode } from '../../../src/engine';
import { decision, withEntries } from '../../../src/storage/class/markbook';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { bookOf } from '../../../test/support/class-records';
import { answerQuiz, begin } from '../../../test/support/records';
import { reportOf } from './report';
import { answersOf } from './tries';

/** A quiz with a right answer after each of some times, in seconds. The time names the answer. */
function quiz(seed, seconds, id = 'one') {
  const start = begin(quizGame, { id, seed, player: 'Ada', questions: 20 });
  return seconds.reduce((state, time) => answerQuiz(state, true, 1000 * time - 37), start).session;
}

const practice = seconds => quiz('own-practice:1', seconds);

/** What a join of two devices makes of one side of a practice: its answers after the first two. */
function ownPart(seconds) {
  const whole = practice(seconds);
  const attempts = whole.attempts.slice(2);
  const position = { index: attempts.length, ms: 0 };
  return { ...whole, id: 'one~b', attempts, position, outcome: 'ended', startedAt: '2026-03-02T09:15:03.000Z' };
}

const secondsIn = ({ tries }) => tries.map(tried => answersOf(tried).map(({ ms }) => Math.ceil(ms / 1000)));
const ascending = numbers => [...numbers].sort((a, b) => a - b);

test('each answer of a practice counts once, whichever copies of it come, in any order, as files or codes', async () => {
  const copies = [
    practice([1, 2]),
    practice([1, 2, 3, 4, 5]),
    practice([1, 2, 11]),
    practice([1, 2, 11, 12, 13, 14]),
    ownPart([1, 2, 11, 12]),
    ownPart([1, 2, 11, 12, 13, 14, 15]),
  ];
  const handedIn = fc.array(fc.tuple(fc.constantFrom(...copies), fc.boolean()), { minLength: 1, maxLength: 7 });
  const property = fc.asyncProperty(handedIn, async list => {
    const texts = list.map(([copy, isCode]) => (isCode ? writeResultCode([copy]) : JSON.stringify(copy)));
    const report = await addInTurn(...texts.map(text => givenFile(text)));
    const given = new Set(list.flatMap(([{ attempts }]) => attempts.map(({ ms }) => Math.ceil(ms / 1000))));
    expect(ascending(secondsIn(report).flat())).toEqual(ascending(given));
    expect(report.tries.reduce((sum, { answered }) => sum + answered, 0)).toBe(given.size);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('an answer that both sides of a joined practice gave in the same time counts for each', () => {
  expect(secondsIn(reportOf(bookOf([practice([1, 2, 3, 4]), ownPart([1, 2, 3, 5])])))).toEqual([
    [1, 2, 3, 4],
    [3, 5],
  ]);
});

test('the shorter side of a practice is marked out of 10, as it is on the child’s device', () => {
  const { tries } = reportOf(bookOf([practice([1, 2, 3, 4, 5]), practice([1, 2, 6, 7])]));
  expect(tries[1]).toMatchObject({ correct: 2, maximum: 10, mark: 0.2 });
});

test('each side of a marked game is one whole try, even when it comes under both ids', () => {
  const book = bookOf([quiz('a', [1, 2, 3, 4]), quiz('a', [1, 2, 5]), quiz('a', [1, 2, 5], 'one~b')]);
  expect(secondsIn(reportOf(book, reportOf(book)))).toEqual([
    [1, 2, 3, 4],
    [1, 2, 5],
  ]);
});

test.each([
  ['a practice', practice([1, 2, 5]), ownPart([1, 2, 5])],
  ['a marked game', quiz('a', [1, 2, 5]), quiz('a', [1, 2, 5], 'one~b')],
])('%s that was removed stays out when it comes again under its new id', (_, first, again) => {
  const book = bookOf([first, again]);
  expect(reportOf(withEntries(book, { decisions: [decision(book, 'remove:one', 'removed', 1)] })).tries).toHaveLength(
    0,
  );
});
