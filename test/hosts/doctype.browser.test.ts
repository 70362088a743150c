// Pages with no doctype or no encoding. `test/screens` compares the layout of every screen in them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../support/browser';
import { part, press, sessionOf } from '../support/play';
import { bondsPlayed } from '../support/sample-games';

const kit = useBrowser();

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
