// Compares adaptive play with random choice and Leitner boxes, on simulated learners, and prints
// the tables of docs/measurements/adaptive-simulation.md.
import '../../scripts/install.js';
import { CHOOSERS } from './choosers.js';
import { MODELS } from './learners.js';
import { MOST_DAYS, simulate, SITTING } from './simulate.js';

const ALL_TABLES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
// Short runs vary most, so small pools get more seeds.
const POOLS = [
  { title: 'The 7 and 8 times tables: 23 facts', seeds: 40, settings: { operations: ['multiply'], tables: [7, 8] } },
  { title: 'All tables to 12: 78 facts', seeds: 20, settings: { operations: ['multiply'], tables: ALL_TABLES } },
  {
    title: 'The same with division: 222 facts',
    seeds: 5,
    settings: { operations: ['multiply', 'divide'], tables: ALL_TABLES },
  },
];
const SHARES = [0.25, 0.5, 0.75];

async function loadEngine() {
  // esbuild may have been installed only just now, so it cannot be a static import.
  const { bundleSource } = await import('../../scripts/build/bundle.js');
  const source = "export * from './src/engine/index.ts'; export { randomAt } from './src/engine/core/random.ts';";
  const { outputFiles } = await bundleSource(source, 'engine.js', { format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const percent = share => `${Math.round(100 * share)}%`;
const row = cells => console.log(`| ${cells.join(' | ')} |`);

function measure(seeds, trial) {
  const runs = Array.from({ length: seeds }, (_, seed) => simulate({ ...trial, seed }));
  const counts = runs.map(run => run.questions).sort((a, b) => a - b);
  return {
    questions: Math.round((counts[Math.floor((seeds - 1) / 2)] + counts[Math.floor(seeds / 2)]) / 2),
    success: runs.reduce((sum, run) => sum + run.success, 0) / seeds,
  };
}

function cell({ questions, success }) {
  return `${Number.isFinite(questions) ? questions : `>${SITTING * MOST_DAYS}`} (${percent(success)})`;
}

/** Where a run was stopped, only a bound is known. */
function ratio({ questions: ours }, { questions: theirs }) {
  const [a, b] = [ours, theirs].map(questions => Math.min(questions, SITTING * MOST_DAYS));
  if (ours === theirs && a < ours) return '?';
  return `${a < ours ? '>' : ''}${b < theirs ? '<' : ''}${(a / b).toFixed(2)}`;
}

const engine = await loadEngine();
console.log('A simulation: median questions until 90% of facts are known (mean success rate).');
for (const { title, seeds, settings } of POOLS) {
  const heads = ['Learner', 'Knows', ...Object.keys(CHOOSERS), 'adaptive ÷ random', 'adaptive ÷ Leitner'];
  console.log(`\n### ${title}, ${seeds} seeds\n`);
  row(heads);
  row(heads.map(() => '---'));
  for (const [name, model] of Object.entries(MODELS))
    for (const share of SHARES) {
      const results = Object.values(CHOOSERS).map(makeChooser =>
        measure(seeds, { engine, settings, model, share, makeChooser }),
      );
      const [random, leitner, adaptive] = results;
      row([name, percent(share), ...results.map(cell), ratio(adaptive, random), ratio(adaptive, leitner)]);
    }
}
