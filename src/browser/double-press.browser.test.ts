import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { tapAt } from '../../test/support/click';
import { call, eventTypes, part, pick, press, readCards, sessionOf, textOf } from '../../test/support/play';
import { raceLost } from '../../test/support/sample-games';

const kit = useBrowser();

// The page's clock stands still, so the gap between two halves is what a test makes it, however slow the machine is.
const OPTIONS = { clock: true, hasTouch: true };
const GAP = 200;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const twice =
  (first, second = first) =>
  async (page, locator) => {
    const [x, y] = await middleOf(locator);
    await page.clock.runFor(1000);
    await first(page, x, y, locator);
    await page.clock.runFor(GAP);
    await second(page, x, y);
  };

async function secondClick(page) {
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

const doubleKey = key =>
  twice(
    (page, x, y, locator) => locator.press(key),
    page => page.keyboard.press(key),
  );

const DOUBLE_PRESSES = {
  click: twice((page, x, y) => page.mouse.click(x, y), secondClick),
  tap: twice(
    (page, x, y) => tapAt(page, x, y),
    (page, x, y) => tapAt(page, x + 12, y - 8),
  ),
  Enter: doubleKey('Enter'),
  Space: doubleKey('Space'),
};

async function started(markup) {
  const page = await kit.open(markup.replace('>', ' seed="week-3">'), OPTIONS);
  await press(page, 'start');
  return page;
}

const TRICK = '<mystery-number difficulty="easy" keypad="on">';
const RACE = '<mathmatic-race round-seconds="off" keypad="on">';
const digit = (page, text) => part(page, 'key').filter({ hasText: text });
const number = (page, value) => part(page, 'number').nth(value - 1);

describe.for(Object.entries(DOUBLE_PRESSES))('a double %s', ([, double]) => {
  test('turns one card, and leaves the reveal on show', async () => {
    const page = await started(TRICK);
    await double(page, part(page, 'next'));
    expect(await textOf(page, 'step-count')).toBe('Step 1 of 3');
    await press(page, 'back');
    await part(page, 'answer').fill(String((await readCards(page, 7)).result));
    await double(page, part(page, 'submit'));
    expect(await textOf(page, 'reveal')).toBe('Your mystery number is 7');
    expect(await part(page, 'answer').count()).toBe(0);
  });

  test('on Check keeps the correction, and the field ready', async () => {
    const page = await started(RACE);
    await page.keyboard.type('999');
    await double(page, part(page, 'submit'));
    expect(await textOf(page, 'feedback')).toMatch(/^Not quite/);
    await page.keyboard.type('4');
    expect(await part(page, 'answer').inputValue()).toBe('4');
  });

  test('picks a number once, and leaves the next puzzle untouched', async () => {
    const page = await started('<math-game>');
    await double(page, number(page, 4));
    expect((await sessionOf(page)).position.pick).toBe(4);
    await double(page, number(page, 5));
    expect(await sessionOf(page)).toMatchObject({ attempts: [{ operands: [4, 5] }], position: { pick: null } });
  });

  test('makes a double with `doubles`', async () => {
    const page = await started('<math-game doubles>');
    await double(page, number(page, 4));
    expect((await sessionOf(page)).attempts).toMatchObject([{ operands: [4, 4] }]);
  });

  test('starts one game, and presses nothing in it', async () => {
    const page = await kit.open('<math-game></math-game>', OPTIONS);
    await double(page, part(page, 'start'));
    expect([await eventTypes(page), (await sessionOf(page)).position.pick]).toEqual([['math-start'], null]);
  });

  test('opens a dialog and closes it, and does no more', async () => {
    const page = await kit.open('<mathmatic-race></mathmatic-race>', OPTIONS);
    await call(page, 'restore', raceLost());
    await double(page, part(page, 'settings'));
    expect(await page.locator('label:has(:checked)').allTextContents()).toEqual(['On touch screens', 'Normal time']);
    await double(page, part(page, 'close'));
    expect([await part(page, 'dialog').count(), await eventTypes(page)]).toEqual([0, ['math-progress']]);
  });

  test('on the player page’s name card does not start the game', async () => {
    const page = await kit.visit('/site/play.html?game=math-game&ask-name', OPTIONS);
    await page.locator('#name').fill('Zoë');
    await double(page, page.getByRole('button', { name: 'Next' }));
    expect([await textOf(page, 'start'), await sessionOf(page)]).toEqual(['Start', null]);
  });
});

test('a mouse that slips on Next between its clicks turns one card', async () => {
  const page = await started(TRICK);
  await press(page, 'next');
  await twice(
    (_, x, y) => page.mouse.click(x, y),
    (_, x, y) => page.mouse.click(x + 9, y),
  )(page, part(page, 'next'));
  expect(await textOf(page, 'step-count')).toBe('Step 2 of 3');
});

test('a second Enter in the field, or after a typed pick, answers nothing', async () => {
  const trick = await started(TRICK);
  await trick.keyboard.type(`${(await readCards(trick, 7)).result}\n\n`);
  expect(await textOf(trick, 'reveal')).toBe('Your mystery number is 7');
  const bonds = await started('<math-game difficulty="hard" doubles>');
  await bonds.keyboard.type('11\n\n');
  expect(await sessionOf(bonds)).toMatchObject({ attempts: [], position: { pick: 11 } });
});

describe('fast play counts', () => {
  test('55, typed, clicked and tapped', async () => {
    const page = await started(RACE);
    await page.keyboard.type('55');
    for (const way of ['click', 'tap']) await DOUBLE_PRESSES[way](page, digit(page, '5'));
    expect(await part(page, 'answer').inputValue()).toBe('555555');
  });

  test('answers that are dictated, with no key between one Enter and the next', async () => {
    const page = await started(RACE);
    for (const text of ['1', '2']) {
      await page.keyboard.insertText(text);
      await page.keyboard.press('Enter');
    }
    expect((await sessionOf(page)).attempts).toHaveLength(2);
  });

  test('two neighbouring numbers, tapped near their shared edge', async () => {
    const page = await started('<math-game>');
    const { x, y, width, height } = await number(page, 2).boundingBox();
    for (const offset of [-6, 16]) await tapAt(page, x + width + offset, y + height / 2);
    expect((await sessionOf(page)).attempts).toMatchObject([{ operands: [2, 3] }]);
  });

  test('a press half a second after the last, however many came between', async () => {
    const page = await started(TRICK);
    await page.clock.runFor(1000);
    for (let presses = 0; presses < 3; presses++) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(250);
    }
    expect(await textOf(page, 'step-count')).toBe('Step 2 of 3');
  });

  test('a script’s clicks, even straight after a real one', async () => {
    const page = await started('<math-game>');
    await pick(page, 1);
    await number(page, 2).evaluate(two => [two, two, two.nextElementSibling].forEach(key => key.click()));
    expect((await sessionOf(page)).attempts).toMatchObject([{ operands: [1, 2] }, { operands: [2, 3] }]);
  });
});
