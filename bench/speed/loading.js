import { quantile, snippet } from './lab.js';

const RUNS = 7;

function watchLoading() {
  window.shift = 0;
  new PerformanceObserver(list => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: 'layout-shift',
  });
  window.usable = new Promise(resolve => {
    const look = () => {
      const start =
        document.querySelector('button') ??
        document.querySelector('math-game')?.shadowRoot?.querySelector('[part=start]');
      // A task queued from a frame callback runs once that frame is drawn.
      if (start) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** The median time to a drawn Start button on a slow line, for the game and for a trivial page, run in turn. */
export async function measureLoading(lab) {
  lab.put(
    '/tiny.js',
    "document.body.append(Object.assign(document.createElement('button'), { textContent: 'Start' }))",
  );
  const load = body =>
    lab.withPage(body, { slowCpu: true, slowNetwork: true, before: watchLoading }, page =>
      page.evaluate(async () => ({
        ms: await window.usable,
        shift: window.shift,
        requests: performance.getEntriesByType('resource').length,
      })),
    );
  const [trivial, game] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    trivial.push(await load('<script src="tiny.js" defer></script><p>Text.</p>'));
    game.push(await load(snippet('math-game')));
  }
  const median = runs =>
    quantile(
      runs.map(({ ms }) => ms),
      0.5,
    );
  return {
    gameMs: median(game),
    trivialMs: median(trivial),
    requests: game[0].requests,
    shift: Math.max(...game.map(({ shift }) => shift)),
  };
}
