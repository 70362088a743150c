// Pages and browsers that must not change how a screen is laid out.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';
import { pageHtml, SCRIPT, useBrowser } from '../support/browser';
import { part, press, sessionOf } from '../support/play';
import { bondsPlayed } from '../support/scenes';
import { screensOf, show, WALK } from '../support/screens';

const kit = useBrowser();

const STAGE =
  '<style>body { margin: 0; color: lime } main { height: 100vh } main > [size=auto] { float: left }</style><main></main>';

// Chromium is told that it lacks container queries and constructed sheets, and the kit's styles are checked for any that remain.
const OLD = `<script>
  CSS.supports = () => false;
  CSSStyleSheet.prototype.replaceSync = undefined;
</script>`;

/** Waits for the window's new size, then for the frames in which a box is measured and drawn again, twice over. */
const settled = page =>
  page.evaluate(async ({ width, height }) => {
    while (innerWidth !== width || innerHeight !== height) await new Promise(requestAnimationFrame);
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  }, page.viewportSize());

const layoutOf = page =>
  page.locator('[part]').evaluateAll(parts => {
    const origin = parts[0].getBoundingClientRect();
    return parts
      .filter(each => each.checkVisibility() && !each.part.contains('more'))
      .map(each => {
        const { width, height, x } = each.getBoundingClientRect();
        const { fontSize, color } = getComputedStyle(each);
        return [each.part, ...[x - origin.x, width, height, parseFloat(fontSize)].map(Math.round), color].join(' ');
      });
  });

const SIZES = [
  [{ width: 320, height: 568 }, 'auto'],
  [{ width: 320, height: 400 }, 'fill'],
  [{ width: 1366, height: 768 }, 'fill'],
];

test.for(TAGS)('every screen of %s is the same with no doctype, and with no container queries', WALK, async tag => {
  const pages = await Promise.all(
    [pageHtml(STAGE), pageHtml(STAGE).replace('<!doctype html>', ''), pageHtml(STAGE, OLD + SCRIPT)].map((html, i) =>
      kit.visit(kit.server.put(`/stage-${i}.html`, html)),
    ),
  );
  for (const screen of screensOf(tag)) {
    await Promise.all(pages.map(page => show(page, screen)));
    for (const [viewport, size] of SIZES) {
      const [standard, quirks, old] = await Promise.all(
        pages.map(async page => {
          await page.setViewportSize(viewport);
          await page.locator('main > *').evaluate((element, value) => element.setAttribute('size', value), size);
          await settled(page);
          return layoutOf(page);
        }),
      );
      expect.soft(quirks, `${screen}, ${size} at ${viewport.width} px, with no doctype`).toEqual(standard);
      expect.soft(old, `${screen}, ${size} at ${viewport.width} px, with no container queries`).toEqual(standard);
    }
  }
  const css = await pages[2]
    .locator('main > *')
    .evaluate(({ shadowRoot }) => shadowRoot.querySelector('style').textContent);
  expect(css).not.toMatch(/@container|\dcq/);
});

test.for(['<!doctype html>', ''])(
  'with “%s” before it, no size spills over the page’s text, and "auto" fits its content',
  async doctype => {
    const games = ['fill', 'auto'].map(
      size => `<div><math-game size="${size}"></math-game><p>The page’s text</p></div>`,
    );
    const page = await kit.visit(kit.server.put('/page.html', doctype + SCRIPT + games.join('')));
    expect((await page.locator('[size=auto]').boundingBox()).height).toBeLessThan(450);
    await page
      .locator('math-game')
      .evaluateAll((all, session) => Promise.all(all.map(game => game.restore(session))), bondsPlayed(200));
    for (const game of await page.locator('math-game').all()) {
      const frame = await part(game, 'frame').first().boundingBox();
      expect(frame.height).toBeGreaterThanOrEqual(500);
      expect(frame.y + frame.height).toBeLessThanOrEqual((await game.locator('xpath=../p').boundingBox()).y);
    }
  },
);

test('the README’s page is whole, and reads its seed as UTF-8 from a server that names no encoding', async () => {
  const [, html] = /```html\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'));
  const page = await kit.visit(
    kit.server.put('/dist/readme.html', html.replace('<math-game>', '<math-game seed="Woche-März">'), {
      'content-type': 'text/html',
    }),
  );
  await press(page, 'start');
  expect([await page.evaluate(() => document.compatMode), (await sessionOf(page)).seed]).toEqual([
    'CSS1Compat',
    'Woche-März',
  ]);
});
