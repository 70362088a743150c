import { quantile, snippet } from './lab.js';

const RUNS = 7;

/** In the page: records layout shifts, and when the first screen is drawn. */
export function watchLoading() {
  window.shift = 0;
  new PerformanceObserver(list => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: 'layout-shift',
  });
  window.usable = new Promise(resolve => {
    const poll = () => {
      const start =
        document.querySelector('body > button') ??
        document.querySelector('math-game, [size]')?.shadowRoot?.querySelector('[part=start], .footer');
      // A task queued from a frame callback runs once that frame is drawn.
      if (start) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(poll);
    };
    poll();
  });
}

/** The quiz has the largest script, and Ukrainian the largest language file. */
const PLAYER = '/play.html?game=math-quiz&tables=7,8';

/** For each way to a game, the median time to a drawn Start button on a slow line. The pages take turns. */
export async function measureLoading(lab) {
  lab.put(
    '/tiny.js',
    "document.body.append(Object.assign(document.createElement('button'), { textContent: 'Start' }))",
  );
  const pages = Object.entries({
    'A trivial page': lab.pageWith('<script src="tiny.js" defer></script><p>Text.</p>'),
    'A page with the all-in-one script': lab.pageWith(snippet('math-game')),
    'A page with a lazy <math-game>': lab.pageWith(snippet('math-game', '', 'type="module" src="lazy/math-game.js"')),
    'play.html': PLAYER,
    'play.html with a language and a theme': `${PLAYER}&lang=uk&theme=chalkboard`,
    'practice.html': '/practice.html',
  }).map(([name, path]) => ({ name, path, runs: [] }));
  for (const { name, path } of pages.slice(3)) {
    pages.push({ name: `${name}, on a second visit with no network`, path, secondVisit: true, runs: [] });
  }
  const load = ({ path, secondVisit }) =>
    lab.withPage(path, { slowCpu: true, slowNetwork: !secondVisit, secondVisit, before: watchLoading }, page =>
      page.evaluate(async () => ({
        ms: await window.usable,
        shift: window.shift,
        requests: performance.getEntriesByType('resource').length,
      })),
    );
  for (let run = 0; run < RUNS; run++) for (const page of pages) page.runs.push(await load(page));
  return pages.map(({ name, runs }) => ({
    name,
    ms: quantile(
      runs.map(({ ms }) => ms),
      0.5,
    ),
    requests: runs[0].requests,
    shift: Math.max(...runs.map(({ shift }) => shift)),
  }));
}
