import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/root.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
};
const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** The documented snippet for a tag, with text after it that would move if the box were not reserved. */
export function snippet(tag, attributes = '', script = 'src="math-game-elements.js" defer') {
  return `<script ${script}></script>
    <style>${tag}:not(:defined){display:block;max-width:500px;height:500px}</style>
    <${tag} ${attributes}></${tag}><p>Text after the game.</p>`;
}

/** The value below which a share of the numbers lie. */
export function quantile(numbers, share) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
}

/** Visits an address until the site's worker has every file, then stops the worker as an idle browser does. */
async function cacheSite(page, devtools, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.goto('about:blank');
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.send('Network.clearBrowserCache');
  // The first visit's writes to disk must not count against the second.
  await page.waitForTimeout(2000);
}

/** Starts a browser, and a loopback server that gzips the site as a static host does. */
export async function openLab() {
  const files = new Map();
  const put = (path, text) => files.set(path, gzipSync(text, { level: 9 }));
  for (const file of readdirSync(join(ROOT, 'site'), { recursive: true })) {
    if (extname(file) in TYPES) put(`/${file.replaceAll(sep, '/')}`, readFileSync(join(ROOT, 'site', file)));
  }
  let isDown = false;
  const server = createServer((request, response) => {
    const [url] = request.url.split('?');
    if (isDown) return request.socket.destroy();
    const type = TYPES[extname(url)] ?? 'text/plain';
    // Cross-origin isolation gives `performance.now` its full precision.
    const isolation = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
    response.writeHead(files.has(url) ? 200 : 404, { 'content-type': type, 'content-encoding': 'gzip', ...isolation });
    response.end(files.get(url));
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  const addressOf = path => `http://127.0.0.1:${server.address().port}${path}`;
  const browser = await chromium.launch(launchOptions());
  return {
    put,
    version: browser.version(),

    /** Serves a page with this body, and gives its path. */
    pageWith(body) {
      const path = `/page-${files.size}.html`;
      put(path, `<!doctype html><html lang="en"><link rel="icon" href="data:,">${body}`);
      return path;
    },

    /** Loads a path with an empty cache, or again with the server down, and gives what `measure(page, devtools)` finds. */
    async withPage(path, { slowCpu, slowNetwork, secondVisit, before }, measure) {
      const address = addressOf(path);
      const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
      const devtools = await page.context().newCDPSession(page);
      isDown = false;
      if (secondVisit) await cacheSite(page, devtools, address);
      isDown = Boolean(secondVisit);
      if (before) await page.addInitScript(before);
      if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      if (slowNetwork) {
        await devtools.send('Network.enable');
        await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      }
      await page.goto(address);
      return measure(page, devtools).finally(() => page.close());
    },

    /** Starts a browser that stores its data on disk, as a real one does. `before` runs in each page. */
    async openDevice(folder, path, before) {
      isDown = false;
      const context = await chromium.launchPersistentContext(folder, launchOptions());
      await context.addInitScript(before);
      const page = await context.newPage();
      return { page, devtools: await context.newCDPSession(page), address: addressOf(path) };
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
