// The licence notices of the kit and of each package whose code its scripts hold.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

/** The file that holds the notices, in `dist/` and in `site/`. */
export const LICENCES_FILE = 'LICENSES.txt';

// Stencil writes its runtime into `build/`, so no bundle names it as a package.
const STENCIL = 'node_modules/@stencil/core';

function packagesIn({ metafile }) {
  const inputs = Object.values(metafile.outputs).flatMap(output => Object.entries(output.inputs));
  const bundled = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0);
  return bundled.flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
}

function noticeOf(folder) {
  const read = file => readFileSync(join(ROOT, folder, file), 'utf8');
  const { name, version } = JSON.parse(read('package.json'));
  const file = readdirSync(join(ROOT, folder)).find(each => /^licen[sc]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${name} ${version}\n\n${read(file).replaceAll('\r\n', '\n').trim()}\n`;
}

const RULE = `\n${'='.repeat(80)}\n\n`;

/** The notices for some results of esbuild. `earlier` is the text for other scripts that ship beside them. */
export function licencesFor(results, earlier) {
  const folders = ['.', STENCIL, ...results.flatMap(packagesIn).sort()];
  return [...new Set([...(earlier?.split(RULE) ?? []), ...folders.map(noticeOf)])].join(RULE);
}

/** The notices of only the packages in a result of esbuild. */
export function packageLicences(result) {
  return [...new Set(packagesIn(result).map(noticeOf))].join(RULE);
}

/** The notices for the QR reader. Its package holds zxing-cpp, compiled, but not the text of that program's licence. */
export function scannerLicences(result) {
  const apache = readFileSync(join(ROOT, 'node_modules/typescript/LICENSE.txt'), 'utf8').replaceAll('\r\n', '\n');
  return [packageLicences(result), `zxing-cpp\n\n${apache.trim()}\n`].join(RULE);
}
