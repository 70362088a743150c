// Compares the stories of two built Storybooks.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright';
import { launchOptions } from '../chromium.js';
import { difference, openComparer } from './difference.js';
import { screenshot } from './screenshot.js';

// Otherwise a corner that is painted again may come out a shade different.
const STEADY_PAINT = ['--disable-partial-raster', '--disable-skia-runtime-opts', '--force-color-profile=srgb'];

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

const plain = text =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The titles of a Storybook's stories, by their ids. */
function storiesIn(folder) {
  const entries = Object.values(JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries);
  return new Map(entries.filter(({ type }) => type === 'story').map(({ id, title, name }) => [id, `${title}/${name}`]));
}

/** Serves a folder on loopback. Vite's server would end the process at a signal, before the copies are deleted. */
async function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const body = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function judge(comparer, before, after) {
  if (before?.error || after?.error) return { outcome: 'failed' };
  if (!before || !after) return { outcome: after ? 'new' : 'removed' };
  const found = await difference(comparer, before.picture, after.picture);
  return found.pixels > 0 ? { outcome: 'changed', difference: found } : { outcome: 'unchanged' };
}

/**
 * Gives each story's `id`, `title` and `outcome`, with the `before`, `after` and `difference` that it has. `filters`
 * keeps the stories whose title holds one of them.
 */
export async function review({ before, after, filters = [], signal, onResult }) {
  const lists = [before, after].map(storiesIn);
  const isWanted = story => filters.length === 0 || filters.some(each => plain(story.join(' ')).includes(plain(each)));
  const stories = [...new Map([...lists[0], ...lists[1]])].filter(isWanted);
  if (stories.length === 0)
    throw new Error(`No story has ${filters.map(each => `"${each}"`).join(' or ')} in its name.`);

  const servers = await Promise.all([before, after].map(serve));
  let browser;
  try {
    // The caller handles signals, since it has more to tidy up.
    const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    browser = await chromium.launch({ ...launchOptions(...STEADY_PAINT), ...signals });
    signal?.addEventListener('abort', () => browser.close());
    const comparer = await openComparer(browser);
    const results = [];
    for (const [id, title] of stories) {
      const shots = await Promise.all(
        servers.map((server, i) =>
          lists[i].has(id) ? screenshot(browser, `http://127.0.0.1:${server.address().port}/`, id) : undefined,
        ),
      );
      signal?.throwIfAborted();
      results.push({ id, title, before: shots[0], after: shots[1], ...(await judge(comparer, ...shots)) });
      onResult?.(results.at(-1), results.length, stories.length);
    }
    return results;
  } finally {
    await browser?.close();
    for (const server of servers) server.close().closeAllConnections();
  }
}
