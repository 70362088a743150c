import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerProblem, answerPuzzle, call, part, press, textOf } from '../../../test/support/play';
import { trickPlayed } from '../../../test/support/sample-games';
import { resultOf } from '../../engine';

const kit = useBrowser();

const events = page => page.evaluate(() => window.events);
const lastResult = async page => (await events(page)).at(-1).result;

async function play(page, ...marks) {
  for (const right of marks) await answerProblem(page, right);
}

test('every event has the result that the engine gives', { tags: ['quick'] }, async () => {
  const page = await kit.open('<math-quiz questions="4" pass-mark="75 %"></math-quiz>');
  await page.evaluate(() =>
    addEventListener('math-again', ({ type, detail }) => window.events.push({ type, ...detail })),
  );
  await press(page, 'start');
  await play(page, true, false, true, true);
  expect(await textOf(page, 'verdict')).toBe('Your mark: 75%. Pass mark: 75%. You have passed.');
  expect(await lastResult(page)).toEqual({ mark: 75, complete: true, passed: true });
  await press(page, 'again');
  const all = await events(page);
  expect(all.map(({ result }) => result.mark)).toEqual([null, 25, 25, 50, 75, 75, 75, null]);
  for (const { session, result } of all) expect(result).toEqual(resultOf(session, { passMark: 75 }));
});

test.each([
  ['math-quiz', answerProblem],
  ['math-game', answerPuzzle],
])('one right answer and End Game passes no %s, and its screen and hand-in agree', async (tag, answer) => {
  const page = await kit.open(
    `<${tag} id="g" questions="4" pass-mark="20"></${tag}><math-hand-in for="g"></math-hand-in><script src="/dist/math-hand-in.js"></script>`,
  );
  await press(page, 'start');
  await answer(page);
  await press(page, 'end');
  expect(await lastResult(page)).toEqual({ mark: 25, complete: false, passed: false });
  expect(await textOf(page, 'result')).toBe('1 of 4 right');
  expect(await textOf(page, 'verdict')).toMatch(/Play to the end to pass/);
  expect(await textOf(page, 'code-summary')).toMatch(/ · 1 of 4 right · Not answered: 3$/);
});

test('a drill has the result of the game that it practises', async () => {
  const page = await kit.open('<math-quiz questions="2" pass-mark="70"></math-quiz>');
  await press(page, 'start');
  await play(page, true, false);
  await press(page, 'practise');
  await play(page, true);
  const drill = (await events(page)).filter(({ session }) => session.practiceOf);
  expect(drill.map(({ type }) => type)).toEqual(['math-start', 'math-answer', 'math-end']);
  for (const { result } of drill) expect(result).toEqual({ mark: 50, complete: true, passed: false });
  expect(await textOf(page, 'verdict')).toMatch(/Not reached yet/);
});

test('a race’s mark counts its misses, and with no pass mark it says none', async () => {
  const page = await kit.open('<mathmatic-race target="2" round-seconds="off"></mathmatic-race>');
  await press(page, 'start');
  await play(page, true, false, true);
  expect(await lastResult(page)).toEqual({ mark: 66.67, complete: true, passed: true });
  expect(await part(page, 'verdict').count()).toBe(0);
});

test('a bad pass mark is named, and a trick ignores any', async () => {
  const page = await kit.open(
    '<mystery-number pass-mark="lots"></mystery-number><math-game pass-mark="120"></math-game>',
  );
  expect(await textOf(page, 'error')).toBe('“pass-mark” must be a whole number from 0 to 100.');
  await call(page, 'restore', { ...trickPlayed(), outcome: 'finished' });
  expect(await lastResult(page)).toEqual({ mark: null, complete: true, passed: true });
});
