// Times the class report on a class's results and on ten times as many. Run `npm run build` first.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { importSource } from '../../scripts/import-source.js';
import { launchOptions } from '../../scripts/chromium.js';
import { ROOT } from '../../scripts/root.js';

const WEEKS = 20;
const RUNS = 5;
const CASES = [
  { name: '35 pupils, a file a session', pupils: 35, perFile: 1 },
  { name: '35 pupils, a file a pupil', pupils: 35, perFile: WEEKS },
  // 7,000 files would pass the limit, so the ratio compares a file a pupil with a file a pupil.
  { name: '350 pupils, a file a pupil', pupils: 350, perFile: WEEKS },
];

function writeCase(folder, records, { pupils, perFile }) {
  mkdirSync(folder);
  const paths = [];
  for (let from = 0; from < pupils * WEEKS; from += perFile) {
    paths.push(join(folder, `${from}.json`));
    writeFileSync(paths.at(-1), JSON.stringify(perFile === 1 ? records[from] : records.slice(from, from + perFile)));
  }
  return paths;
}

/** In the page: from the files being chosen to the frame after the tables and the fact grid are drawn. */
function watch() {
  const frame = () => new Promise(resolve => requestAnimationFrame(resolve));
  const drawn = () => document.querySelector('session-analysis')?.shadowRoot?.querySelector('[part~="fact"]');
  window.timing = new Promise(resolve => addEventListener('change', resolve, { capture: true })).then(async () => {
    const start = performance.now();
    const steps = new Set();
    while (!drawn()) {
      steps.add(document.querySelector('progress').value);
      await frame();
    }
    await frame();
    await frame();
    const status = document.querySelector('#status').textContent;
    return { ms: performance.now() - start, steps: steps.size, status };
  });
}

async function time(browser, paths, { pupils }) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(ROOT, 'site/class.html')).href);
  await page.evaluate(watch);
  await page.setInputFiles('#files', paths);
  const timing = await page.evaluate(() => window.timing);
  await page.close();
  const expected = `${(pupils * WEEKS).toLocaleString('en')} games from ${pupils} pupils.`;
  if (!timing.status.startsWith(expected)) throw new Error(`Expected "${expected}", saw "${timing.status}".`);
  return timing;
}

const scratch = mkdtempSync(join(tmpdir(), 'class-bench-'));
const browser = await chromium.launch(launchOptions());
try {
  const { largeClass } = await importSource('test/support/class-records.ts');
  const records = [...largeClass(CASES.at(-1).pupils, WEEKS)];
  const cases = CASES.map((each, i) => ({ ...each, paths: writeCase(join(scratch, `${i}`), records, each), runs: [] }));
  // The cases take turns, so that a busy moment falls on all of them.
  for (let run = 0; run < RUNS; run++) for (const each of cases) each.runs.push(await time(browser, each.paths, each));

  const rows = cases.map(({ name, pupils, paths, runs }) => {
    const { ms, steps } = runs.sort((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)];
    const answers = records.slice(0, pupils * WEEKS).reduce((sum, record) => sum + record.attempts.length, 0);
    return { case: name, files: paths.length, answers, 'median ms': Math.round(ms), 'progress steps': steps };
  });
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, ${RUNS} runs`);
  console.table(rows);
  console.log(`Ten times the results take ${(rows[2]['median ms'] / rows[1]['median ms']).toFixed(1)} times as long.`);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
