import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { useDownloads } from '../../test/support/site';

const kit = useBrowser();
const download = useDownloads();

const ENGLISH = 'This browser is too old for these games. Update it, or use another device.';

async function textWithout(missing, address) {
  const page = await kit.visit('about:blank');
  await page.addInitScript(`delete ${missing}`);
  await page.goto(new URL(address, kit.server.origin).href);
  await page.locator('body > [role=alert]').waitFor();
  return page.locator('body').innerText();
}

test.for([
  ['index.html', 'Object.hasOwn', ENGLISH],
  ['build.html', 'Object.hasOwn', ENGLISH],
  ['class.html', 'Object.hasOwn', ENGLISH],
  ['board.html', 'HTMLDialogElement', ENGLISH],
  ['play.html?game=math-game', 'Object.hasOwn', ENGLISH],
  ['play.html?game=mathmatic-race&lang=de-AT', 'HTMLDialogElement', 'Dieser Browser ist zu alt'],
  ['play.html?game=math-game&lang=constructor', 'HTMLDialogElement', ENGLISH],
])('%s in a browser without %s says that it is too old, in place of the page', async ([page, missing, message]) => {
  const text = await textWithout(missing, `/site/${page}`);
  expect(text).toContain(message);
  expect(text).not.toMatch(/Start|Choose|Arithmetic/);
});

test('an offline file says so in its own language', async () => {
  const builder = await kit.visit('/site/build.html?lang=fr');
  const { address } = await download(builder, builder.getByRole('button', { name: /offline/i }));
  expect(await textWithout('Object.hasOwn', address)).toMatch(/^Ce navigateur est trop ancien/);
});

test('the message’s script is ES5', () => {
  const config = { languageOptions: { ecmaVersion: 5, sourceType: 'script' } };
  expect(new Linter().verify(readFileSync('site/too-old.js', 'utf8'), config)).toEqual([]);
});
