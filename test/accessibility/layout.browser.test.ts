import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';
import { useBrowser } from '../support/browser';
import { THEMES, wear } from '../support/looks';
import { openScreen, openStage, screensOf, show, WALK } from '../support/screens';

const kit = useBrowser();

const PHONE = { width: 320, height: 568 };
const STRIP = { width: 1024, height: 350 };
const EVERY_THEME = Object.entries({ default: '', ...THEMES });

/** Controls that are smaller than 44 px. */
const smallControls = page =>
  page
    .locator('button, summary, label, input[type="text"]')
    .evaluateAll(controls =>
      controls
        .filter(control => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map(control => `${control.part}: ${control.offsetWidth}×${control.offsetHeight}`),
    );

/** Boxes that scroll sideways, and text that leaves its button or lies over other text. Tables may scroll. */
function spills(page) {
  return page.locator('html, [part]').evaluateAll(elements => {
    const shown = elements.filter(element => element.checkVisibility() && !element.closest('table'));
    const spilt = shown
      .filter(element => element.matches('html, [part="frame"], dialog, button'))
      .filter(box => box.scrollWidth > box.clientWidth + 1)
      .map(box => `${box.part.value || 'page'} spills`);

    const inDialog = shown.some(element => element.matches('dialog'));
    const pieces = shown
      .filter(element => element.matches('p, h2, h3, li, button, input, label, [part~="timer"], [part~="whole"]'))
      .filter(element => !inDialog || element.closest('dialog'))
      .map(element => ({ element, box: element.getBoundingClientRect() }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 8;
    const covered = pieces.flatMap((a, i) =>
      pieces
        .slice(i + 1)
        .filter(b => !a.element.contains(b.element) && overlap(a.box, b.box))
        .map(b => `${a.element.part} lies over ${b.element.part}`),
    );
    return [...spilt, ...covered];
  });
}

test.for(TAGS)('on every screen of %s keys are 44 px and nothing spills, with doubled text too', WALK, async tag => {
  for (const viewport of [PHONE, STRIP]) {
    const page = await openStage(kit, { viewport });
    for (const screen of screensOf(tag)) {
      await show(page, screen);
      await wear(page, 'html { font-size: 200% }');
      expect.soft(await spills(page), `${screen}, 200% at ${viewport.width} px`).toEqual([]);
      for (const [theme, css] of EVERY_THEME) {
        await wear(page, css);
        const faults = [...(await smallControls(page)), ...(await spills(page))];
        expect.soft(faults, `${screen}, ${theme} at ${viewport.width} px`).toEqual([]);
      }
    }
  }
});

test('text doubles with the size that the user chose', async () => {
  const page = await openScreen(kit, 'mathmatic-race: steady');
  const sizes = () =>
    page
      .locator('[part~="feedback"], [part~="key"], [part~="answer"], [part~="end"], [part~="timer"]')
      .evaluateAll(elements => elements.map(element => parseFloat(getComputedStyle(element).fontSize)));
  const normal = await sizes();
  await wear(page, 'html { font-size: 200% }');
  expect(await sizes()).toEqual(normal.map(size => size * 2));
});

test('at 320 px the headings of every grid stand apart', async () => {
  const page = await openStage(kit, { viewport: PHONE });
  for (const screen of ['session-analysis: subtraction', 'session-analysis: many players', 'mathmatic-race: lost']) {
    await show(page, screen);
    const gaps = await page.locator('th[part="axis"] + th').evaluateAll(headings => {
      const ink = heading => {
        const range = new Range();
        range.selectNodeContents(heading.lastChild);
        return range.getBoundingClientRect();
      };
      return headings.map(heading => ink(heading).left - ink(heading.previousElementSibling).right);
    });
    expect(Math.min(...gaps), screen).toBeGreaterThanOrEqual(5);
  }
});

test('on a board the analysis uses the width, and its grid is large', async () => {
  const page = await openStage(kit, { viewport: { width: 1920, height: 1080 }, css: 'main { height: 100vh }' });
  await show(page, 'mathmatic-race: won', 'size="fill"');
  const grids = await page
    .locator('[part="facts"]')
    .evaluateAll(all => all.map(grid => [grid.offsetWidth, parseFloat(getComputedStyle(grid).fontSize)]));
  expect(grids).toHaveLength(4);
  for (const [width, textSize] of grids) expect([width > 850, textSize >= 28]).toEqual([true, true]);
});
