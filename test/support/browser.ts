import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { pagePool } from './page-pool';
import { startServer } from './server';

/** The tag that loads the built classic script. */
export const SCRIPT = '<script src="/dist/math-game-elements.js"></script>';

/** A whole page around some body markup. */
export function pageHtml(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>${head}</head><body style="font-family:sans-serif">${body}</body></html>`;
}

// Test files run one after another in each worker, and share its browser and pages. These end when the worker does.
let pool;
const errors = [];

// Otherwise each test's new origin would download the whole site, and `page.route` would miss its requests.
function removeWorkers() {
  delete Navigator.prototype.serviceWorker;
}

function logEvents() {
  window.events = [];
  for (const type of ['math-start', 'math-answer', 'math-progress', 'math-end']) {
    document.addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  }
}

async function startBrowser() {
  // Like a tablet with little memory, the browser keeps all of a page's origins in one process.
  const browser = await chromium.launch(launchOptions('--disable-site-isolation-trials'));
  return pagePool(browser, async (context, { serviceWorkers }) => {
    context.on('weberror', error => errors.push(error.error().message));
    if (serviceWorkers !== 'allow') await context.addInitScript(removeWorkers);
    await context.addInitScript(logEvents);
  });
}

/**
 * Gives a test file a browser and a server. An uncaught error in a page fails its test. Each page
 * logs the games' events in `window.events`.
 */
export function useBrowser() {
  let pages = 0;
  const kit = {
    server: null,

    /**
     * Opens an address, or a path on the server. `clock` stops time until `page.clock.runFor`, and
     * `fresh` asks for a page that no test has used. Other options are Playwright's, but a page has
     * no service workers unless `serviceWorkers` is `allow`.
     */
    async visit(address, { clock = false, fresh = false, ...more } = {}) {
      const url = new URL(address, kit.server.origin);
      const options = { viewport: { width: 1100, height: 800 }, reducedMotion: 'reduce', ...more };
      // Only this test's own origin is sure to have nothing stored from an earlier test.
      const page = await pool.take({ clock, ...options }, fresh || url.origin !== kit.server.origin);
      if (clock) {
        await page.clock.install({ time: new Date('2026-03-02T09:00:00Z') });
        await page.clock.pauseAt(new Date('2026-03-02T10:00:00Z'));
      }
      await page.goto(url.href);
      return page;
    },

    /** Opens a page with this body and the built script. `head` replaces the script tag. */
    open(body, { head, ...options } = {}) {
      return kit.visit(kit.server.put(`/page-${++pages}.html`, pageHtml(body, head)), options);
    },
  };

  beforeAll(async () => {
    pool ??= await startBrowser();
    kit.server = await startServer();
  });
  beforeEach(() => kit.server.moveToNewOrigin());
  afterEach(async () => {
    await pool.release();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => kit.server?.close());
  return kit;
}
