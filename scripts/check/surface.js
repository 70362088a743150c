// Writes the list of the public surface and the tables of the theming page. `--check` only fails when they are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../root.js';
import { surfacePage, themingPage } from './surface/pages.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

process.chdir(ROOT);
if (!existsSync('dist/custom-elements.json')) {
  console.error('The surface is read from the built files. Run "npm run build" first.');
  process.exit(1);
}

const onlyIn = (text, other, sign) => {
  const known = new Set(other.split('\n'));
  return text.split('\n').flatMap(line => (known.has(line) ? [] : `  ${sign} ${line}`));
};

const pages = {
  'docs/reference/public-surface.md': await surfacePage(),
  'docs/page-authors/theming.md': themingPage(),
};
for (const [filepath, text] of Object.entries(pages)) {
  const fresh = await format(text, { ...(await resolveConfig(filepath)), filepath });
  const committed = existsSync(filepath) ? readFileSync(filepath, 'utf8').replaceAll('\r\n', '\n') : '';
  if (fresh === committed) continue;
  if (check) {
    const changes = [...onlyIn(committed, fresh, 'gone:'), ...onlyIn(fresh, committed, 'new:')];
    console.error([`${filepath} is stale. Run "npm run build" and "npm run surface".`, ...changes].join('\n'));
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, fresh);
    console.log(`Wrote ${filepath}`);
  }
}
