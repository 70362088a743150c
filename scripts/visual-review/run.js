// Compares every story's screenshot with that of a commit: `npm run visual-review -- <commit> [words...]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium } from '../chromium.js';
import { ROOT } from '../root.js';
import { summaryOf, writeReport } from './report.js';
import { review } from './review.js';
import { commitNamed, storybookAt, storybookOfWorkingTree } from './storybooks.js';

const USAGE = `Usage: npm run visual-review -- <commit> [filter...]
Compares the stories of the working tree with those of the commit. With filters, it takes only the
stories whose title or name holds one of them, such as "worksheet" or "after a miss".`;

const [name, ...filters] = process.argv.slice(2);
const stopping = new AbortController();
const { signal } = stopping;
for (const type of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(type, () => stopping.abort(type));

const scratch = mkdtempSync(join(tmpdir(), 'visual-review-'));
try {
  if (!name || name.startsWith('-')) throw new Error(USAGE);
  const commit = commitNamed(name);
  if (!findChromium()) throw new Error('No Chromium was found. Install one, or set CHROME_BIN.');

  console.log(`Building the Storybook of ${commit.label}`);
  const before = await storybookAt(commit.hash, join(scratch, 'before'), signal);
  console.log('Building the Storybook of the working tree');
  const after = await storybookOfWorkingTree(join(scratch, 'after'), signal);

  const onResult = ({ outcome, title }, done, total) => console.log(`${done}/${total} ${outcome}: ${title}`);
  const results = await review({ before, after, filters, signal, onResult });
  const page = writeReport(join(ROOT, 'visual-review'), results, commit.label);
  console.log(`\n${summaryOf(results)}\n${pathToFileURL(page)}`);
} catch (error) {
  console.error(signal.aborted ? 'Stopped. Nothing was changed.' : error.message);
  process.exitCode = signal.aborted ? 128 + constants.signals[signal.reason] : 1;
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
