// Opening a page starts a browser process, which costs more than most tests do. So a worker's
// pages are used again. They share no storage, because each test has a server origin of its own.

/** Each spare page holds a process, so only the last few are kept. */
const MAX_SPARE = 8;

/** Every new document replays all the calls that its page's clock has had, so a page slows down with use. */
const MAX_USES = 15;

/** Tells `listener` of each call to some methods, with its arguments and result. */
function watch(object, names, listener) {
  for (const name of names) {
    const method = object[name];
    object[name] = function (...values) {
      const result = method.apply(this, values);
      listener(values, result);
      return result;
    };
  }
}

/** Follows the calls whose effect outlasts a navigation. Gives the ways to undo them, and whether one cannot be undone. */
function trackChanges(page, { clock, viewport }) {
  const changes = { undo: [], isPermanent: false };
  watch(page, ['on'], ([event, listener]) => changes.undo.push(() => page.off(event, listener)));
  watch(page, ['route', 'addInitScript'], (_, added) => changes.undo.push(async () => (await added).dispose()));
  watch(page, ['setViewportSize'], () => changes.undo.push(() => page.setViewportSize(viewport)));
  for (const [object, names] of [
    [page, ['emulateMedia', 'exposeFunction', 'setExtraHTTPHeaders']],
    [page.context(), ['newPage', 'newCDPSession', 'addInitScript', 'route', 'setOffline', 'grantPermissions']],
    [page.keyboard, ['down']],
    [page.mouse, ['down']],
    // Any call installs the clock in a page that had none.
    [page.clock, ['setFixedTime', ...(clock ? [] : ['install', 'pauseAt', 'runFor', 'fastForward', 'setSystemTime'])]],
  ])
    watch(object, names, () => (changes.isPermanent = true));
  return changes;
}

/** Hands out pages, by the options of their browser context. `prepare` is given each new context, and its options. */
export function pagePool(browser, prepare) {
  const spare = [];
  const inUse = [];

  async function open(key, { clock, ...options }) {
    const context = await browser.newContext(options);
    await prepare(context, options);
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    return { key, context, page, devTools, uses: 0, changes: trackChanges(page, { clock, ...options }) };
  }

  async function takeBack(entry) {
    const { key, context, page, devTools, uses, changes } = entry;
    const isAlone = !page.isClosed() && context.pages().length === 1;
    if (key === null || uses >= MAX_USES || changes.isPermanent || !isAlone) return context.close();
    // The test's listeners go first: one for `dialog` would leave a question about leaving the page unanswered.
    await Promise.all(changes.undo.splice(0).map(undo => undo()));
    changes.undo.length = 0;
    await page.goto('about:blank');
    await Promise.all([devTools.send('Page.resetNavigationHistory'), page.mouse.move(-1, -1)]);
    spare.push(entry);
  }

  return {
    /** A page with these options and no history. Unless it must be `fresh`, an earlier test may have used it. */
    async take(options, fresh) {
      const key = fresh ? null : JSON.stringify(options);
      const place = spare.findLastIndex(entry => entry.key === key);
      const entry = place < 0 ? await open(key, options) : spare.splice(place, 1)[0];
      entry.uses++;
      inUse.push(entry);
      return entry.page;
    },

    /** Takes back every page. One that a test has changed for good is closed, and the others are emptied. */
    async release() {
      await Promise.all(inUse.splice(0).map(takeBack));
      const surplus = spare.splice(0, Math.max(0, spare.length - MAX_SPARE));
      await Promise.all(surplus.map(entry => entry.context.close()));
    },
  };
}
