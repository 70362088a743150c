// Writes the list of the public surface and the tables of the theming page. `--check` only fails when they are stale.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { PART_GROUPS, PROPERTIES } from '../parts.js';
import { SURFACE } from './surface/page.js';
import { partTable, propertyTable } from './surface/tables.js';

const read = file => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');

async function update(filepath, text) {
  const formatted = await format(text, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, formatted);
  assert(read(filepath) === formatted, `${filepath} is stale. Run "npm run build" and "npm run surface".`);
}

const tables = {
  properties: propertyTable(PROPERTIES),
  parts: PART_GROUPS.map(({ title, parts }) => `### ${title}\n\n${partTable(parts)}`).join('\n\n'),
};
const theming = read('docs/page-authors/theming.md').replace(
  /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs,
  (_, start, name, end) => [start, tables[name], end].join('\n\n'),
);

await update('docs/page-authors/theming.md', theming);
await update('docs/reference/public-surface.md', SURFACE);
