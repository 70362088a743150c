import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { contrast } from '../support/colour';
import { styleOf, THEMES, THEMES_AND_SCHEMES, setStyles } from '../support/looks';
import { cellsOf, part, textOf } from '../support/play';
import { openScreen, openEmptyPage, show } from '../support/screens';

const kit = useBrowser();

const FORCED = { forcedColors: 'active', colorScheme: 'dark' };
const BLACK = 'rgb(0, 0, 0)';

/** How much of a piece's picture stands out clearly from a black page, from 0 to 1. */
async function inkOf(page, name) {
  const png = await part(page, name).first().screenshot();
  return page.evaluate(async bytes => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), c => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const green = data.filter((_, i) => i % 4 === 1);
    return green.filter(value => value > 128).length / green.length;
  }, png.toString('base64'));
}

describe.for(Object.entries({ default: '', ...THEMES }))('with forced colours and the %s theme', ([, css]) => {
  const open = name => openScreen(kit, name, { ...FORCED, css });

  test('the pick and the progress still show', async () => {
    const page = await open('math-game: one pick made');
    expect(await styleOf(part(page, 'selected'), 'text-decoration-line')).toBe('underline');
    expect(await styleOf(part(page, 'number'), 'text-decoration-line')).toBe('none');
    expect(await styleOf(part(page, 'number'), 'border-top-color')).not.toBe(BLACK);
    expect(await inkOf(page, 'progress-fill')).toBeGreaterThan(0.5);
  });

  test('the track keeps its runner, trail and flag, and the last third has its own marks', async () => {
    const page = await open('mathmatic-race: urgent');
    expect(await inkOf(page, 'runner')).toBeGreaterThan(0.15);
    expect(await inkOf(page, 'trail')).toBeGreaterThan(0.6);
    expect(await inkOf(page, 'flag')).toBeGreaterThan(0.2);
    expect(await styleOf(part(page, 'timer'), 'text-decoration-line')).toBe('underline');
    expect(await styleOf(part(page, 'answer'), 'border-top-style')).toBe('dashed');
  });
});

// Axe cannot see what is behind a picture's labels.
test('a picture’s labels stand out as much as texts that axe has passed, in any theme', async () => {
  const page = await openScreen(kit, 'math-quiz: lesson');
  const style = (name, property) => styleOf(page.locator(`[part="${name}"]`), property);
  for (const [theme, css] of Object.entries(THEMES_AND_SCHEMES)) {
    await setStyles(page, css);
    expect.soft(await style('picture-label', 'fill'), theme).toBe(await style('strategy', 'color'));
    expect.soft(await style('bond-circle', 'fill'), theme).toBe('none');
    expect.soft(await style('picture-label asked', 'fill'), theme).toBe(await style('submit', 'color'));
    const [label, circle] = [await style('picture-label asked', 'fill'), await style('bond-circle asked', 'fill')];
    expect.soft(contrast(label, circle), theme).toBeGreaterThan(4.5);
  }
});

test('right and wrong differ in words or signs', async () => {
  const page = await openEmptyPage(kit);
  const marks = [];
  for (const name of [
    'math-game: one pick made',
    'math-game: after a miss',
    'mathmatic-race: calm',
    'mathmatic-race: steady',
  ]) {
    await show(page, name);
    marks.push('✓ '.repeat(await part(part(page, 'feedback'), 'tick').count()) + (await textOf(page, 'feedback')));
  }
  expect(marks.map(mark => /^(✓|Not quite\.)/.exec(mark)?.[0])).toEqual(['✓', 'Not quite.', '✓', 'Not quite.']);
});

test("the timer's ring drains, and its dial fills in the last third", async () => {
  const page = await openEmptyPage(kit);
  const timer = part(page, 'timer');
  const dials = [];
  for (const state of ['calm', 'steady', 'urgent']) {
    await show(page, `mathmatic-race: ${state}`);
    const drained = parseFloat(await styleOf(timer.locator('circle + circle'), 'stroke-dashoffset'));
    dials.push([Math.round(30 * (1 - drained)), (await styleOf(timer, 'background-color')) !== 'rgba(0, 0, 0, 0)']);
  }
  expect(dials).toEqual([
    [24, false],
    [15, false],
    [5, true],
  ]);
});

test('each state of a fact has its own mark', async () => {
  const page = await openScreen(kit, 'math-quiz: result with slow answers');
  const marks = await cellsOf(page).evaluateAll(cells =>
    Object.fromEntries(cells.map(cell => [cell.part[1], cell.firstChild.textContent.replace(/[\d ]/g, '')])),
  );
  expect(marks).toEqual({ fluent: '✓', slow: '~', missed: '✕', unasked: '' });
});

test.for([
  'math-game: after a miss',
  'mathmatic-race: countdown',
  'mystery-number: easy reveal',
  'mathmatic-race: won',
])('nothing moves for a user who asks for less motion: %s', async name => {
  const page = await openScreen(kit, name, { reducedMotion: 'no-preference' });
  const animated = () =>
    page
      .locator('main * *')
      .evaluateAll(all => all.filter(one => getComputedStyle(one).animationName !== 'none').length);
  expect(await animated()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animated).toBe(0);
});
