import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';
import { useBrowser } from '../support/browser';
import { call, part, puzzleNumber, sessionOf, textOf, pressKeys as keys } from '../support/play';
import { raceBetweenRounds, raceWith } from '../support/scenes';
import { openStage, screensOf, show, WALK } from '../support/screens';
import { answerTo, followSteps, pairFor } from '../support/solve';

const kit = useBrowser();

function watchFocus() {
  const deepest = root =>
    root.activeElement?.shadowRoot ? deepest(root.activeElement.shadowRoot) : root.activeElement;
  window.focused = () => deepest(document);
}

/** What has focus: a control's part name, the text of a message, or else a tag name. */
async function focus(page) {
  await page.evaluate(watchFocus);
  return page.evaluate(() => {
    const element = window.focused();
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

test('<math-game> is played, drilled and restarted with keys alone', async () => {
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
  await tabTo(page, 'download');
  await tabTo(page, 'again', 'Shift+Tab');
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

test('the race is set up, paused and won with keys alone', async () => {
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

test('the trick is played, cancelled and left with keys alone', async () => {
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

/** Whether the focused element has a ring and is on show, or null when it was met before or is outside the game. */
function inspectFocus() {
  const element = window.focused();
  window.met ??= new Set();
  if (!element || element === document.body || window.met.has(element)) return null;
  window.met.add(element);
  const { outlineStyle, outlineWidth } = getComputedStyle(element);
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = [(left + right) / 2, (Math.max(0, top) + Math.min(innerHeight, bottom)) / 2];
  return {
    name: element.part[0] ?? element.localName,
    ring: outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2,
    onShow: element.contains(element.getRootNode().elementFromPoint(...middle)),
  };
}

test.for(TAGS)('on every screen of %s, Tab reaches each control and shows it with a ring', WALK, async tag => {
  const page = await openStage(kit, { viewport: { width: 500, height: 500 } });
  await page.evaluate(watchFocus);
  for (const screen of screensOf(tag)) {
    await show(page, screen);
    // Focus starts in mid-screen, so a full tour goes out of the page, back in, and on to a stop that it has met.
    for (let ends = 0; ends < 3;) {
      await keys(page, 'Tab');
      const stop = await page.evaluate(inspectFocus);
      if (stop) expect.soft(stop, screen).toEqual({ name: stop.name, ring: true, onShow: true });
      else ends++;
    }
    const scope = (await part(page, 'dialog').count()) > 0 ? part(page, 'dialog') : page;
    const unreached = await scope
      .locator('button:enabled, summary, input[type="text"], input:checked')
      .evaluateAll(all => all.filter(one => !window.met.has(one)).map(one => one.outerHTML));
    expect.soft(unreached, screen).toEqual([]);
  }
});
