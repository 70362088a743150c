// Opens the built Storybook, for the checks in `test/stories`.
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchOptions } from '../../scripts/chromium.js';
import { startServer } from './server';

/** Gives a test file a browser and a server. An uncaught error in a page or a frame fails its test. */
export function useStorybook() {
  const errors = [];
  const kit = {
    server: null,
    browser: null,

    /** Opens a path of the built Storybook on a new device. */
    async open(path) {
      const context = await kit.browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });
      context.on('weberror', error => errors.push(error.error().message));
      const page = await context.newPage();
      await page.goto(`${kit.server.origin}/storybook-static/${path}`);
      return page;
    },
  };
  beforeAll(async () => {
    kit.server = await startServer();
    kit.browser = await chromium.launch(launchOptions());
  });
  afterEach(async () => {
    await Promise.all(kit.browser.contexts().map(context => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await kit.browser?.close();
    kit.server?.close();
  });
  return kit;
}
