import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importSource } from '../../scripts/import-source.js';
import { quantile } from './lab.js';
import { watchLoading } from './loading.js';
import { practise, READY_TO_ANSWER, spreadOf, tap } from './practising.js';

const [CHILDREN, DAYS] = [60, 3 * 365];
const [LOADS, PRACTICES] = [7, 3];

const { pathItems } = await importSource('src/engine/practice/items.ts');
const { practiceAt, progressFile, savedChild } = await importSource('test/support/practice-history.ts');

const daysAgo = count => 1000 * Math.floor(Date.now() / 1000) - count * 864e5;

/** A child who knows most facts, and has done one practice of 60 answers a day and handed in none. */
function busyChild(name) {
  const one = practiceAt(daysAgo(1), '++++-+++~+'.repeat(6), { player: name });
  const onDay = day => {
    const head = { ...one.session.head, id: `day-${day}`, startedAt: new Date(daysAgo(day)).toISOString() };
    return { ...one, savedAt: daysAgo(day), session: { ...one.session, head } };
  };
  const child = savedChild(
    Array.from({ length: DAYS }, (_, n) => onDay(DAYS - n)),
    name,
  );
  const byHeart = [...pathItems().values()].filter(({ topic }) => topic.byHeart);
  const facts = byHeart.map(({ id }, n) => [id, [n % 20 ? 2 + (n % 4) : 1, daysAgo(1 + (n % 30))]]);
  return { ...child, memory: { ...child.memory, facts: Object.fromEntries(facts) } };
}

async function openFile({ page, address }, path) {
  await page.goto(address);
  const began = performance.now();
  await page.locator('#file').setInputFiles(path);
  await page.getByText('Results added').waitFor({ timeout: 0 });
  return performance.now() - began;
}

/** The time to the page's first screen, and from pressing a name to that child's screen. */
async function timeOpening({ page, devtools, address }) {
  await page.goto('about:blank');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(address);
  const names = await page.evaluate(() => window.usable);
  // The scripts that load in the background must not count against the press.
  await page.waitForTimeout(2000);
  const child = await page.evaluate(async () => {
    const began = performance.now();
    const root = document.querySelector('math-practice').shadowRoot;
    root.querySelector('[part=name]')?.click();
    while (root.querySelector('[part=name]')) await new Promise(requestAnimationFrame);
    await new Promise(drawn => setTimeout(drawn));
    return performance.now() - began;
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return { names, child };
}

async function timeAnswers({ page, devtools, address }, number) {
  await page.goto('about:blank');
  await page.goto(address);
  await tap(page, new RegExp(`^child${number}$`));
  return practise(page, devtools);
}

/** `practice.html` at 4× CPU slowdown, on devices with their storage on disk: empty, with new children, and full. */
export async function measureFullDevice(lab) {
  const folder = mkdtempSync(join(tmpdir(), 'math-bench-'));
  const before = `${READY_TO_ANSWER}; (${watchLoading})()`;
  const devices = [];
  for (const name of ['empty', 'fresh', 'full'])
    devices.push(await lab.openDevice(join(folder, name), '/practice.html', before));
  const [, fresh, full] = devices;
  const names = Array.from({ length: CHILDREN }, (_, n) => `child${n + 1}`);
  const file = join(folder, 'progress.json');
  writeFileSync(file, progressFile(...names.slice(0, PRACTICES).map(name => savedChild([], name))));
  await openFile(fresh, file);
  writeFileSync(file, progressFile(...names.map(busyChild)));
  const fileMs = await openFile(full, file);
  const fileBytes = statSync(file).size;
  const { usage } = await full.page.evaluate(() => navigator.storage.estimate());

  const loads = devices.map(() => []);
  for (let run = 0; run < LOADS; run++)
    for (const [i, device] of devices.entries()) loads[i].push(await timeOpening(device));
  const answers = [[], []];
  for (let run = 1; run <= PRACTICES; run++) {
    for (const [i, device] of [fresh, full].entries()) answers[i].push(...(await timeAnswers(device, run)));
  }
  for (const { page } of devices) await page.context().close();
  rmSync(folder, { recursive: true, force: true });

  const median = (runs, key) =>
    quantile(
      runs.map(run => run[key]),
      0.5,
    );
  return {
    fileMs,
    fileBytes,
    usage,
    open: { first: median(loads[0], 'names'), later: median(loads[2], 'names') },
    choose: { first: median(loads[1], 'child'), later: median(loads[2], 'child') },
    answer: { first: spreadOf(answers[0]), later: spreadOf(answers[1]) },
  };
}
