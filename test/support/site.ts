// Opens the site's pages as their users do: from a server, from disk, or from a download.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from 'vitest';
import { ROOT } from '../../scripts/root.js';

/** The address of the built site's folder, for `kit.visit`, by where it is opened from. */
export const SITES = { server: '/site/', disk: pathToFileURL(join(ROOT, 'site/')).href };

export { buttonNamed } from './play';

/** Gives a test file `download(page, button)`, which presses a button and saves its file in a folder of its own. */
export function useDownloads() {
  const root = mkdtempSync(join(tmpdir(), 'math-downloads-'));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return async (page, button) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    const name = download.suggestedFilename();
    const path = join(mkdtempSync(join(root, 'file-')), name);
    await download.saveAs(path);
    return { name, address: pathToFileURL(path).href, bytes: readFileSync(path) };
  };
}

/** Does to a page what a browser's translator does: each text node, in shadow roots too, gives way to an element with its text. */
export function translate(page) {
  return page.evaluate(() => {
    const textsIn = node =>
      node instanceof Text ? [node] : [...node.childNodes, node.shadowRoot ?? []].flat().flatMap(textsIn);
    for (const text of textsIn(document.body).filter(({ data }) => data.trim()))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
}

/** Opens one of the site's pages at an address that pupils could open. Every request is answered from `site/`. */
export async function visitHosted(kit, address, options) {
  const page = await kit.visit('about:blank', options);
  await page.route('**/*', route =>
    route.fulfill({ path: new URL(route.request().url()).pathname.replace('/maths', 'site') }),
  );
  await page.goto(new URL(address, 'https://school.example/maths/').href);
  return page;
}
