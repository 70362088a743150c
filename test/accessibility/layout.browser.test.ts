import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';
import { useBrowser } from '../support/browser';
import { THEMES, wear } from '../support/looks';
import { part } from '../support/play';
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

/** The parts of the question and its controls that the window or the frame cuts off. */
function cutOff(page) {
  return page
    .locator(['prompt', 'feedback', 'answer', 'submit', 'key', 'number'].map(name => `[part~="${name}"]`).join())
    .evaluateAll(elements => {
      const frame = elements[0].closest('[part="frame"]').getBoundingClientRect();
      const [top, bottom] = [Math.max(0, frame.top), Math.min(innerHeight, frame.bottom)];
      return elements
        .map(element => ({ name: element.part[0], box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.top < top - 1 || box.bottom > bottom + 1)
        .map(({ name, box }) => `${name} at ${Math.round(box.top)}–${Math.round(box.bottom)}`);
    });
}

const QUESTIONS = [
  'math-game: after a miss',
  'math-game: hard',
  'mathmatic-race: steady',
  'mystery-number: non-numeric input',
  'mystery-number: impossible result',
];

test.for([
  ['320×568 at the default size', { viewport: PHONE }],
  ["320×568 inside the page's margins", { viewport: PHONE, css: 'main { margin: 8px }' }],
  ['320×568 filled', { viewport: PHONE, css: 'main { height: 100vh }' }, 'size="fill"'],
  ['1024×350 filled', { viewport: STRIP, css: 'main { height: 100vh }' }, 'size="fill"'],
])('question, field and keys are in view together: %s', WALK, async ([, options, size]) => {
  const page = await openStage(kit, options);
  for (const screen of QUESTIONS) {
    await show(page, screen, size);
    for (const [theme, css] of EVERY_THEME) {
      await wear(page, css);
      await part(page, 'frame').evaluate(frame => frame.scrollTo(0, 0));
      expect.soft(await cutOff(page), `${screen}, ${theme}`).toEqual([]);
    }
  }
});

test('a 350 px window can be scrolled to hold all of a question at the default size', WALK, async () => {
  const page = await openStage(kit, { viewport: STRIP });
  for (const screen of QUESTIONS) {
    await show(page, screen);
    await part(page, 'prompt').evaluate(prompt => prompt.scrollIntoView());
    expect.soft(await cutOff(page), screen).toEqual([]);
  }
});
