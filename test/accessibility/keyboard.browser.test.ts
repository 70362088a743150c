import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { call, part, puzzleNumber, sessionOf, textOf, pressKeys as keys } from '../support/play';
import { raceBetweenRounds, raceWith } from '../support/sample-games';
import { answerTo, followSteps, pairFor } from '../support/solve';

const kit = useBrowser();

/** What has focus: a control's part name, the text of a message, or else a tag name. */
function focus(page) {
  return page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element.part[0] ?? element.querySelector('[part="prompt"]')?.textContent ?? element.localName;
  });
}

async function tabTo(page, name, key = 'Tab') {
  for (let presses = 0; (await focus(page)) !== name; presses++) {
    expect(presses, `presses of ${key} to reach ${name}`).toBeLessThan(30);
    await keys(page, key);
  }
}

const type = (page, number) => keys(page, ...String(number), 'Enter');
const outcome = async page => (await sessionOf(page)).outcome;

test('<math-game> is played, drilled and restarted with keys alone', { tags: 'quick' }, async () => {
  const page = await kit.open('<math-game seed="week-3" questions="3"></math-game>');
  await keys(page, 'Tab');
  expect(await focus(page)).toBe('start');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('number');
  await keys(page, 9, 'Backspace', ...pairFor(await puzzleNumber(page)));
  await keys(page, ...pairFor(await puzzleNumber(page), false));

  const [first, second] = pairFor(await puzzleNumber(page));
  await keys(page, ...Array(first - 1).fill('Tab'), 'Space', ...Array(second - first).fill('Tab'), 'Enter');
  expect(await textOf(page, 'result')).toBe('2 of 3 right');
  expect(await focus(page)).toBe('All done!');

  await tabTo(page, 'practise');
  await keys(page, 'Enter');
  await keys(page, ...pairFor(await puzzleNumber(page)));
  expect(await focus(page)).toBe('Practice done!');
  await tabTo(page, 'details', 'Shift+Tab');
  await keys(page, 'Enter');
  await tabTo(page, 'download');
  await tabTo(page, 'details-back', 'Shift+Tab');
  await keys(page, 'Enter');
  await tabTo(page, 'again');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('number');
  await tabTo(page, 'end', 'Shift+Tab');
  await keys(page, 'Space');
  expect(await outcome(page)).toBe('ended');
});

test('on hard, two-digit picks are typed, and focus survives taking one back', async () => {
  const page = await kit.open('<math-game seed="week-3" difficulty="hard" questions="1"></math-game>');
  await keys(page, 'Tab', 'Enter');
  await type(page, 17);
  await tabTo(page, 'slot', 'Shift+Tab');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('number');
  for (const number of pairFor(await puzzleNumber(page))) await type(page, number);
  expect(await textOf(page, 'result')).toBe('1 of 1 right');
});

test('the race is set up, paused and won with keys alone', { tags: 'quick' }, async () => {
  const page = await kit.open('<mathmatic-race seed="week-3" target="2"></mathmatic-race>', { clock: true });
  await tabTo(page, 'settings');
  await keys(page, 'Enter', 'Tab', 'ArrowDown', 'ArrowDown', 'Escape');
  await expect.poll(() => part(page, 'dialog').count()).toBe(0);
  expect(await focus(page)).toBe('settings');

  await tabTo(page, 'start', 'Shift+Tab');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('Get ready!');
  await page.clock.runFor(3000);
  expect(await focus(page)).toBe('answer');
  expect(await textOf(page, 'timer')).toBe('60');
  await type(page, answerTo(await textOf(page, 'prompt')));
  expect(await focus(page)).toBe('answer');

  await tabTo(page, 'help', 'Shift+Tab');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('close');
  await keys(page, 'Enter');
  await tabTo(page, 'start');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('answer');

  await page.clock.runFor(60_000);
  expect(await focus(page)).toBe("Time's Up!");
  await page.clock.runFor(3000);
  expect(await focus(page)).toBe('start');
  await keys(page, 'Enter');
  await page.clock.runFor(3000);
  await type(page, answerTo(await textOf(page, 'prompt')));
  expect(await focus(page)).toBe('Game Over. You Win!');
  await keys(page, 'Tab');
  expect(await focus(page)).toBe('again');
});

test('the trick is played, cancelled and left with keys alone', { tags: 'quick' }, async () => {
  const page = await kit.open('<mystery-number seed="week-3"></mystery-number>');
  await keys(page, 'Tab', 'Enter');
  expect(await focus(page)).toBe('choice');
  await keys(page, 'Enter', 'Enter', 'Shift+Tab', 'Enter');
  expect([await textOf(page, 'prompt'), await focus(page)]).toEqual(['Think of a whole number from 1 to 10', 'next']);

  const steps = [];
  for (await keys(page, 'Enter'); (await focus(page)) === 'next'; await keys(page, 'Enter'))
    steps.push(await textOf(page, 'prompt'));
  await type(page, 999);
  expect(await focus(page)).toBe('answer');
  await type(page, followSteps(steps, 7));
  expect([await textOf(page, 'reveal'), await focus(page)]).toEqual(['Your mystery number is 7', 'again']);

  await keys(page, 'Enter');
  await tabTo(page, 'cancel', 'Shift+Tab');
  await keys(page, 'Enter');
  expect(await focus(page)).toBe('again');
  await keys(page, 'Tab', 'Enter');
  expect([await outcome(page), await focus(page)]).toEqual(['finished', 'Thanks for playing!']);
});

test.for(['math-game', 'math-quiz', 'mathmatic-race', 'mystery-number'])('focus() on <%s> goes to Start', async tag => {
  const page = await kit.open(`<${tag}></${tag}>`);
  await part(page, 'start').waitFor();
  await page.locator(tag).evaluate(game => game.focus());
  expect(await focus(page)).toBe('start');
});

test('no element takes focus on load, from a script, or as its clock runs', async () => {
  const games = '<mathmatic-race></mathmatic-race><math-game></math-game><mystery-number></mystery-number>';
  const page = await kit.open(`<p style="height:900px"></p>${games}<session-analysis></session-analysis>`, {
    clock: true,
  });
  const untouched = () => page.evaluate(() => document.activeElement === document.body && scrollY === 0);
  expect(await untouched()).toBe(true);
  for (const session of [raceWith(5), raceBetweenRounds()]) await call(page, 'restore', session);
  await page.evaluate(() => Promise.all([...document.body.children].map(game => game.start?.())));
  await page.clock.runFor(40_000);
  expect(await untouched()).toBe(true);
});

test('a player who has left the race for a field on the page keeps that field', async () => {
  const page = await kit.open('<mathmatic-race></mathmatic-race><textarea></textarea>', { clock: true });
  await keys(page, 'Tab', 'Enter');
  await tabTo(page, 'textarea');
  await page.clock.runFor(40_000);
  expect([await textOf(page, 'prompt'), await focus(page)]).toEqual(['Ready for round 2?', 'textarea']);
});
