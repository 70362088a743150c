// Lists each element in the two source files that must name them all. Other steps read those, so this one runs alone.
import { readFileSync, writeFileSync } from 'node:fs';
import { TAGS } from '../../project.js';
import { elementTypes } from '../element-types.js';

writeFileSync('src/types/elements.d.ts', elementTypes(TAGS));

// A new element gets its entry in the package's exports.
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
for (const tag of TAGS.filter(each => !manifest.exports[`./${each}`])) {
  manifest.exports[`./${tag}`] = { ...manifest.exports['.'], default: `./dist/esm/${tag}.js` };
  writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
