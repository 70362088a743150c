import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { setStyles } from '../support/looks';
import { openScreen, openEmptyPage, show } from '../support/screens';

const kit = useBrowser();

const PHONE = { width: 320, height: 568 };

test('text doubles with the size that the user chose', async () => {
  const page = await openScreen(kit, 'mathmatic-race: steady');
  const sizes = () =>
    page
      .locator('[part~="feedback"], [part~="key"], [part~="answer"], [part~="end"], [part~="timer"]')
      .evaluateAll(elements => elements.map(element => parseFloat(getComputedStyle(element).fontSize)));
  const normal = await sizes();
  await setStyles(page, 'html { font-size: 200% }');
  expect(await sizes()).toEqual(normal.map(size => size * 2));
});

test('at 320 px the headings of every grid stand apart', async () => {
  const page = await openEmptyPage(kit, { viewport: PHONE });
  for (const screen of [
    'session-analysis: subtraction',
    'session-analysis: many players',
    'mathmatic-race: details of choices',
  ]) {
    await show(page, screen);
    const gaps = await page.locator('th[part="axis"] + th').evaluateAll(headings => {
      const ink = heading => {
        const range = new Range();
        range.selectNodeContents(heading.lastChild);
        return range.getBoundingClientRect();
      };
      return headings.map(heading => ink(heading).left - ink(heading.previousElementSibling).right);
    });
    expect(gaps.length, screen).toBeGreaterThan(0);
    expect(Math.min(...gaps), screen).toBeGreaterThanOrEqual(5);
  }
});

test('on a board the analysis uses the width, and its grid is large', async () => {
  const page = await openEmptyPage(kit, { viewport: { width: 1920, height: 1080 }, css: 'main { height: 100vh }' });
  await show(page, 'mathmatic-race: details of a win', 'size="fill"');
  const grids = await page
    .locator('[part="facts"]')
    .evaluateAll(all => all.map(grid => [grid.offsetWidth, parseFloat(getComputedStyle(grid).fontSize)]));
  expect(grids).toHaveLength(4);
  for (const [width, textSize] of grids) expect([width > 850, textSize >= 28]).toEqual([true, true]);
});
