import { CORE_TAGS } from '../../scripts/project.js';
import { snippet } from './lab.js';

const MOUNTS = 200;

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...args) => (window.callbacks++, callback(...args)), ...rest);
  }
}

async function mount([tags, times]) {
  for (let i = 0; i < times; i++) {
    const elements = tags.map(tag => Object.assign(document.createElement(tag), { id: tag, for: tags[1] }));
    document.body.append(...elements);
    for (const element of elements) await element.start?.();
    for (const element of elements) element.remove();
  }
}

/** Callbacks that run while elements are idle or removed, and the nodes and listeners that mounting leaves. */
export function measureIdling(lab) {
  return lab.withPage(
    lab.pageWith(CORE_TAGS.map(tag => snippet(tag)).join('')),
    { before: countCallbacks },
    async (page, devtools) => {
      const counters = async () => {
        for (let i = 0; i < 3; i++) await devtools.send('HeapProfiler.collectGarbage');
        return devtools.send('Memory.getDOMCounters');
      };
      await page.evaluate(() => document.querySelector('math-game').start());
      await page.evaluate(mount, [CORE_TAGS, 1]);
      const before = await counters();
      await page.evaluate(mount, [CORE_TAGS, MOUNTS]);
      await page.evaluate(() => (window.callbacks = 0));
      await page.waitForTimeout(5000);
      const [callbacks, after] = [await page.evaluate(() => window.callbacks), await counters()];
      return {
        mounts: MOUNTS,
        callbacks,
        nodes: after.nodes - before.nodes,
        listeners: after.jsEventListeners - before.jsEventListeners,
      };
    },
  );
}
