import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import {
  answerProblem,
  answerPuzzle,
  call,
  eventTypes,
  part,
  press,
  sessionOf,
  textOf,
} from '../../../test/support/play';
import { quizWith } from '../../../test/support/sample-games';

const kit = useBrowser();

const GAMES = [
  ['math-game', '', 'number', answerPuzzle],
  ['math-quiz', 'adaptive remember', 'answer', answerProblem],
  ['math-quiz', 'question-seconds="5"', 'answer', answerProblem],
  ['mathmatic-race', '', 'answer', answerProblem],
];

test.each(GAMES)(
  '<%s %s> opens on a question, and begins with the first answer',
  async (tag, more, control, answer) => {
    const head = `<script type="module" src="/dist/lazy/${tag}.js"></script>`;
    const page = await kit.open(`<p style="height: 900px"></p><${tag} autostart ${more}></${tag}>`, { head });
    await part(page, control).first().waitFor();
    expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(['body', 0]);
    expect([await eventTypes(page), await sessionOf(page)]).toEqual([[], null]);
    await answer(page);
    const { attempts } = await sessionOf(page);
    expect([(await eventTypes(page))[0], attempts.map(({ correct }) => correct)]).toEqual(['math-start', [true]]);
  },
);

test('a trick opens on its first step', async () => {
  const page = await kit.open('<mystery-number autostart difficulty="easy"></mystery-number>');
  await press(page, 'next');
  expect([await eventTypes(page), await part(page, 'step-count').count()]).toEqual([
    ['math-start', 'math-progress'],
    1,
  ]);
});

test.each([
  ['<mathmatic-race autostart round-seconds="30"></mathmatic-race>'],
  ['<math-quiz autostart question-seconds="30"></math-quiz>'],
])('the timer of %s waits for a key that is not Tab', async body => {
  const page = await kit.open(body, { clock: true });
  await part(page, 'answer').focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.clock.runFor(60_000);
  expect([await textOf(page, 'timer'), await eventTypes(page)]).toEqual(['30', []]);
  await page.keyboard.press('7');
  await page.clock.runFor(5000);
  expect([await textOf(page, 'timer'), await part(page, 'answer').inputValue()]).toEqual(['25', '7']);
  expect(await sessionOf(page)).toMatchObject({ activeMs: 5000, startedAt: '2026-03-02T10:01:00.000Z' });
});

test.each(['<mathmatic-race autostart></mathmatic-race>', '<math-quiz autostart question-seconds="30"></math-quiz>'])(
  'a player can read the rules and choose extra time before %s begins',
  async body => {
    const page = await kit.open(body);
    await press(page, 'help');
    await page.keyboard.press('Escape');
    await press(page, 'settings');
    await page.getByLabel('2× time').check();
    await press(page, 'close');
    expect([await textOf(page, 'timer'), await eventTypes(page)]).toEqual(['60', []]);
    await answerProblem(page);
    expect([(await sessionOf(page)).settings.timeFactor, await part(page, 'end').count()]).toEqual([2, 1]);
  },
);

test('the question follows the settings until the game begins', async () => {
  const page = await kit.open('<math-quiz autostart facts="2+2"></math-quiz>');
  const set = facts => page.locator('math-quiz').evaluate((quiz, value) => (quiz.facts = value), facts);
  await set('5/0');
  await part(page, 'error').waitFor();
  await set('7x8');
  await expect.poll(() => textOf(page, 'prompt')).toBe('7 × 8');
  await part(page, 'answer').fill('5');
  await set('3+3');
  expect(await textOf(page, 'prompt')).toBe('7 × 8');
});

test('a page can restore or start a game first, and no empty game is announced', async () => {
  const page = await kit.open('<math-quiz autostart></math-quiz>');
  await part(page, 'answer').waitFor();
  await call(page, 'end');
  await call(page, 'restore', quizWith(15));
  expect([await eventTypes(page), (await sessionOf(page)).id]).toEqual([['math-progress'], quizWith(15).id]);
  const other = await kit.open('<math-quiz autostart></math-quiz>');
  await part(other, 'answer').waitFor();
  await call(other, 'start');
  expect(await eventTypes(other)).toEqual(['math-start']);
});

test('autostart="false" shows Start', async () => {
  const page = await kit.open('<math-game autostart="false"></math-game>');
  await press(page, 'start');
  expect(await eventTypes(page)).toEqual(['math-start']);
});
