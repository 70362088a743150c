import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/root.js';

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** The documented snippet for a tag, with text after it that would move if the box were not reserved. */
export function snippet(tag, attributes = '') {
  return `<script src="math-game-elements.js" defer></script>
    <style>${tag}:not(:defined){display:block;max-width:500px;height:500px}</style>
    <${tag} ${attributes}></${tag}><p>Text after the game.</p>`;
}

/** The value below which a share of the numbers lie. */
export function quantile(numbers, share) {
  return [...numbers].sort((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
}

/** Starts a browser, and a loopback server that gzips as a static host does. */
export async function openLab() {
  const files = new Map();
  const put = (path, text) => files.set(path, gzipSync(text, { level: 9 }));
  put('/math-game-elements.js', readFileSync(join(ROOT, 'dist/math-game-elements.js')));
  const server = createServer(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8';
    // Cross-origin isolation gives `performance.now` its full precision.
    const isolation = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
    response.writeHead(files.has(url) ? 200 : 404, { 'content-type': type, 'content-encoding': 'gzip', ...isolation });
    response.end(files.get(url));
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  const browser = await chromium.launch(launchOptions());
  return {
    put,
    version: browser.version(),

    /** Loads a body with an empty cache, and gives what `measure(page, devtools)` finds. */
    async withPage(body, { slowCpu, slowNetwork, before }, measure) {
      put('/', `<!doctype html><html lang="en"><link rel="icon" href="data:,">${body}`);
      const page = await browser.newPage({ viewport: { width: 1100, height: 800 } });
      const devtools = await page.context().newCDPSession(page);
      if (before) await page.addInitScript(before);
      if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      if (slowNetwork) {
        await devtools.send('Network.enable');
        await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      }
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      return measure(page, devtools).finally(() => page.close());
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
