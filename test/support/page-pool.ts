// Opening a page starts a browser process, which costs more than most tests do. So a test file's
// pages are used again. They share no storage, because each test has a server origin of its own.
import { vi } from 'vitest';

/** The calls whose effect outlasts a navigation, with the objects that have them. */
const lastingCalls = page => [
  [page, ['on', 'route', 'addInitScript', 'emulateMedia', 'setViewportSize']],
  [page.context(), ['newPage', 'newCDPSession']],
  [page.keyboard, ['down']],
  [page.mouse, ['down']],
  [page.clock, ['setFixedTime']],
];

/** Hands out pages, by the options of their browser context. `prepare` is given each new context, and its options. */
export function pagePool(browser, prepare) {
  const spare = [];
  const inUse = [];

  async function open(key, options) {
    const context = await browser.newContext(options);
    await prepare(context, options);
    const page = await context.newPage();
    const spies = lastingCalls(page).flatMap(([object, names]) => names.map(name => vi.spyOn(object, name)));
    return { key, context, page, isChanged: () => page.isClosed() || spies.some(spy => spy.mock.calls.length > 0) };
  }

  return {
    /** A page with these options. It may be one that had the same `key` before; a null key gives a new one. */
    async take(key, options) {
      const place = spare.findIndex(entry => entry.key === key);
      const entry = place < 0 ? await open(key, options) : spare.splice(place, 1)[0];
      inUse.push(entry);
      return entry.page;
    },

    /** Takes back every page. One that a test has changed for good is closed, and the others are emptied. */
    async release() {
      const takeBack = async entry => {
        if (entry.key === null || entry.isChanged()) return entry.context.close();
        await entry.page.goto('about:blank');
        await entry.page.mouse.move(-1, -1);
        spare.push(entry);
      };
      await Promise.all(inUse.splice(0).map(takeBack));
    },

    close: () => Promise.all(spare.splice(0).map(entry => entry.context.close())),
  };
}
