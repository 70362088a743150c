import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { tap as tapOn } from '../support/click';
import { part, puzzleNumber, sessionOf, textOf } from '../support/play';
import { answerTo, followSteps, pairFor } from '../support/solve';

const kit = useBrowser();

const PHONE = { clock: true, hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };

const labelled = (page, name, text) => part(page, name).filter({ hasText: new RegExp(`^${text}$`) });

/** Taps after a pause that is too long for a double tap. */
async function tap(page, name, text) {
  await page.clock.runFor(500);
  await tapOn(text === undefined ? part(page, name) : labelled(page, name, text));
}

async function tapIn(page, number) {
  for (const digit of String(number)) await tap(page, 'key', digit);
  await tap(page, 'submit');
}

test('<math-game> is finished by touch alone', async () => {
  const page = await kit.open('<math-game seed="week-3" questions="2"></math-game>', PHONE);
  await tap(page, 'start');
  await tap(page, 'number', 9);
  await tap(page, 'filled');
  for (const right of [true, false])
    for (const number of pairFor(await puzzleNumber(page), right)) await tap(page, 'number', number);
  expect(await textOf(page, 'result')).toBe('1 of 2 right');
});

test('the race is won on its keypad, which keeps the system keyboard away', async () => {
  const page = await kit.open('<mathmatic-race seed="week-3" target="2"></mathmatic-race>', PHONE);
  await tap(page, 'start');
  await page.clock.runFor(3000);
  expect(await part(page, 'answer').getAttribute('inputmode')).toBe('none');
  await tap(page, 'key', 9);
  await tapOn(page.getByRole('button', { name: 'Delete' }));
  for (let i = 0; i < 2; i++) await tapIn(page, answerTo(await textOf(page, 'prompt')));
  expect(await sessionOf(page)).toMatchObject({ outcome: 'won', attempts: { length: 2 } });
});

test('the trick is finished by touch alone', async () => {
  const page = await kit.open('<mystery-number seed="week-3"></mystery-number>', PHONE);
  await tap(page, 'start');
  await tap(page, 'choice', 'Easy');
  const steps = [];
  for (await tap(page, 'next'); (await part(page, 'next').count()) > 0; await tap(page, 'next'))
    steps.push(await textOf(page, 'prompt'));
  await tapIn(page, followSteps(steps, 7));
  expect(await textOf(page, 'reveal')).toBe('Your mystery number is 7');
  await tap(page, 'end');
  expect(await textOf(page, 'result')).toBe('1 number revealed');
});

// Desktop Chromium never zooms on a double tap, so the test reads the rule that stops a phone from doing it.
test('two fast taps type two digits, and no control allows double-tap zoom', async () => {
  const page = await kit.open('<mathmatic-race round-seconds="off"></mathmatic-race><math-game></math-game>', PHONE);
  for (const tag of ['math-game', 'mathmatic-race']) await tapOn(part(page.locator(tag), 'start'));
  await labelled(page, 'key', 1).scrollIntoViewIfNeeded();
  const { x, y } = await labelled(page, 'key', 1).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(() => part(page, 'answer').inputValue()).toBe('11');
  const actions = await page
    .locator('[part~="frame"], button')
    .evaluateAll(elements => elements.map(element => getComputedStyle(element).touchAction));
  expect(new Set(actions)).toEqual(new Set(['manipulation']));
});
