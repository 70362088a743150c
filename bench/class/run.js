// Times a saved class: a year's results, and ten times as many. Run `npm run build` first.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/chromium.js';
import { importSource } from '../../scripts/import-source.js';
import { ROOT } from '../../scripts/root.js';

const GAMES_EACH = 200;
const PUPILS = 35;
const RUNS = 7;
const PAGE = pathToFileURL(join(ROOT, 'site/class.html')).href;

const { bookOf, largeClass } = await importSource('test/support/class-records.ts');
const { writeClassFile } = await importSource('src/storage/class/class-file.ts');
const { writeResultCode } = await importSource('src/engine/index.ts');

/** In the page: gives the time at which the frame that shows a count of games has been drawn. */
function addTimer() {
  window.drawnWith = games =>
    new Promise(resolve => {
      const check = () => {
        if (!document.querySelector('#status')?.textContent.startsWith(`${games.toLocaleString('en')} games`)) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      };
      const watcher = new MutationObserver(check);
      watcher.observe(document, { childList: true, subtree: true });
      check();
    });
}

const launch = async profile => {
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  await context.addInitScript(addTimer);
  context.setDefaultTimeout(600_000);
  return context;
};

/** Opens a class file in a new profile and saves it. Gives the time from choosing the file to its report. */
async function saveClass({ profile, file, games }) {
  const context = await launch(profile);
  const page = await context.newPage();
  await page.goto(PAGE);
  const start = await page.evaluate(() => performance.now());
  await page.setInputFiles('#files', file);
  const ms = (await page.evaluate(count => window.drawnWith(count), games)) - start;
  await page.getByRole('button', { name: 'Keep on this device' }).click();
  await page.getByText('The class is kept on this device.').waitFor();
  await context.close();
  return ms;
}

/** Starts the browser afresh, reopens the class, and pastes two codes. */
async function reopenAndAdd(each, codes) {
  const context = await launch(each.profile);
  const page = await context.newPage();
  await page.goto(PAGE, { waitUntil: 'commit' });
  each.reopen.push(await page.evaluate(count => window.drawnWith(count), each.games));
  for (const code of codes) {
    await page.getByLabel('Paste results').fill(code);
    await page.waitForTimeout(500);
    const add = async count => {
      const start = performance.now();
      document.querySelector('#paste + button').click();
      return (await window.drawnWith(count)) - start;
    };
    each.add.push(await page.evaluate(add, ++each.games));
  }
  await page.waitForTimeout(1000);
  await context.close();
}

const median = values => Math.round([...values].sort((a, b) => a - b)[values.length >> 1]);

const scratch = mkdtempSync(join(tmpdir(), 'class-bench-'));
try {
  const year = [...largeClass(PUPILS, GAMES_EACH, 1.5)];
  const caseOf = (name, times, copyOf) => {
    const records = Array.from({ length: times }, (_, copy) =>
      year.map(record => ({ ...record, ...copyOf(record, copy), id: `${record.id}-${copy}` })),
    ).flat();
    const file = join(scratch, `${name}.json`);
    writeFileSync(file, writeClassFile(bookOf(records, { 'class-name': name })));
    return {
      name,
      file,
      profile: join(scratch, name),
      games: records.length,
      size: records.length,
      reopen: [],
      add: [],
    };
  };
  const yearsBack = ({ startedAt, seed }, copy) => ({
    startedAt: startedAt.replace('2026', 2026 - copy),
    seed: `${seed} ${copy || ''}`.trim(),
  });
  const cases = [
    caseOf('A year of one class', 1, () => ({})),
    caseOf('Ten times the pupils', 10, ({ player }, copy) => ({ player: `${player}${'x'.repeat(copy)}` })),
    caseOf('Ten times the games', 10, yearsBack),
  ];
  for (const each of cases) each.open = await saveClass(each);
  // The cases are interleaved, so that a spike in machine load affects all of them.
  for (let run = 0; run < RUNS; run++) {
    const codes = [1, 2].map(n => writeResultCode([{ ...year[n * GAMES_EACH - 2], id: `new-${run}-${n}` }]));
    for (const each of cases) await reopenAndAdd(each, codes);
  }

  const ratio = (each, key) => `${(median(each[key]) / median(cases[0][key])).toFixed(1)}×`;
  console.log(
    `${cpus().length} × ${cpus()[0].model}, ${RUNS} runs, ${year.reduce((sum, { attempts }) => sum + attempts.length, 0)} answers in the year`,
  );
  console.table(
    cases.map(each => ({
      case: each.name,
      games: each.size,
      'reopen ms': median(each.reopen),
      'reopen ratio': ratio(each, 'reopen'),
      'add ms': median(each.add),
      'slowest add ms': Math.round(Math.max(...each.add)),
      'add ratio': ratio(each, 'add'),
      'class file ms': Math.round(each.open),
    })),
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
