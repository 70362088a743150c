import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { startServer } from './server';

/** The tag that loads the built classic script. */
export const SCRIPT = '<script src="/dist/math-game-elements.js"></script>';

/** A whole page around some body markup. */
export function pageHtml(body, head = SCRIPT) {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>${head}</head><body style="font-family:sans-serif">${body}</body></html>`;
}

function logEvents() {
  window.events = [];
  for (const type of ['math-start', 'math-answer', 'math-progress', 'math-end']) {
    document.addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  }
}

/**
 * Gives a test file a browser and a server. Pages close after each test, and an uncaught error in
 * one fails it. Each page logs the games' events in `window.events`.
 */
export function useBrowser() {
  const contexts = [];
  const errors = [];
  let pages = 0;
  const kit = {
    browser: null,
    server: null,

    /** Opens an address, or a path on the server. `clock` stops time until `page.clock.runFor`. Other options are Playwright's. */
    async visit(address, { clock = false, ...options } = {}) {
      const context = await kit.browser.newContext({
        viewport: { width: 1100, height: 800 },
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', error => errors.push(error.error().message));
      await context.addInitScript(logEvents);
      const page = await context.newPage();
      if (clock) {
        await page.clock.install({ time: new Date('2026-03-02T09:00:00Z') });
        await page.clock.pauseAt(new Date('2026-03-02T10:00:00Z'));
      }
      await page.goto(new URL(address, kit.server.origin).href);
      return page;
    },

    /** Opens a page with this body and the built script. `head` replaces the script tag. */
    open(body, { head, ...options } = {}) {
      return kit.visit(kit.server.put(`/page-${++pages}.html`, pageHtml(body, head)), options);
    },
  };

  beforeAll(async () => {
    [kit.browser, kit.server] = await Promise.all([chromium.launch(launchOptions()), startServer()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map(context => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await kit.browser?.close();
    kit.server?.close();
  });
  return kit;
}
