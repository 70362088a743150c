// Checks the built files against what is frozen in `test/released`: the names, and a program that uses the types.
import { readFileSync } from 'node:fs';
import { ROOT, runNode } from '../root.js';
import { namesGone, namesIn } from './surface/names.js';
import { surfacePage } from './surface/pages.js';

process.chdir(ROOT);
const released = readFileSync('test/released/public-surface.md', 'utf8');
const gone = namesGone(released, await surfacePage());
if (gone.length > 0) {
  console.error(['These released names are gone, so pages that use them would break:', ...gone].join('\n  '));
  process.exit(1);
}
console.log(`All ${namesIn(released).length} released names are there.`);

await runNode('node_modules/typescript/bin/tsc', '--project', 'test/released');
console.log('The released program compiles.');
