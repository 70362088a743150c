import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';
import { addAxe } from '../support/axe';
import { useBrowser } from '../support/browser';
import { LOOKS, wear } from '../support/looks';
import { openStage, screensOf, show, WALK } from '../support/screens';

const kit = useBrowser();

/** What axe finds against WCAG 2.2 AA and its own best practice. */
function faults(page, disabled = []) {
  return page.evaluate(async off => {
    const { violations, incomplete } = await window.axe.run('main', {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
      rules: Object.fromEntries(off.map(id => [id, { enabled: false }])),
      elementRef: true,
      resultTypes: ['violations', 'incomplete'],
    });
    // Axe leaves poor contrast undecided when the text is one character, as on every key.
    // It cannot see past the timer's ring to the urgent dial, whose two colours are those of a missed fact.
    // Nor can it see what is behind a picture's labels, which have a test of their own below.
    const faint = node =>
      !node.element.closest('[part="timer urgent"], [part="picture"]') &&
      node.any.some(check => ['shortTextContent', 'equalRatio'].includes(check.data?.messageKey));
    const found = [...violations, ...incomplete.map(rule => ({ ...rule, nodes: rule.nodes.filter(faint) }))];
    return found.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 120)}`));
  }, disabled);
}

async function openWithAxe(options) {
  const page = await openStage(kit, options);
  await addAxe(page);
  return page;
}

test.for(TAGS)('axe finds nothing on any screen of %s, in any look', WALK, async tag => {
  const page = await openWithAxe();
  for (const screen of screensOf(tag)) {
    // Axe cannot judge the contrast of what is scrolled out of sight, so the element takes its full height.
    await show(page, screen, 'size="auto"');
    for (const look of LOOKS) {
      await wear(page, look.css);
      expect.soft(await faults(page), `${screen}, ${look.name}`).toEqual([]);
    }

    await wear(page, '');
    await page.locator('main > *').evaluate(element => (element.size = 500));
    await page.emulateMedia({ forcedColors: 'active' });
    // With forced colours the browser paints the user's palette, and axe still reads the author's.
    expect.soft(await faults(page, ['color-contrast']), `${screen}, forced colours at the default size`).toEqual([]);
    await page.emulateMedia({ forcedColors: 'none' });
  }
});

test('a picture’s labels have the colours of texts that axe has passed, in any look', WALK, async () => {
  const page = await openStage(kit);
  await show(page, 'math-quiz: lesson');
  const style = (name, property) =>
    page
      .locator(`[part="${name}"]`)
      .first()
      .evaluate((element, key) => getComputedStyle(element)[key], property);
  for (const look of LOOKS) {
    await wear(page, look.css);
    expect.soft(await style('picture-label', 'fill'), look.name).toBe(await style('strategy', 'color'));
    expect.soft(await style('bond-circle', 'fill'), look.name).toBe('none');
    expect.soft(await style('picture-label asked', 'fill'), look.name).toBe(await style('submit', 'color'));
    expect.soft(await style('bond-circle asked', 'fill'), look.name).toBe(await style('submit', 'backgroundColor'));
  }
});

test('the check sees a faint digit inside a game', async () => {
  const page = await openWithAxe({ css: 'math-game::part(number) { color: #ddd }' });
  await show(page, 'math-game: after a miss');
  expect(await faults(page)).toHaveLength(9);
});
