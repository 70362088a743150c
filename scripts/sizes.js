import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundleSource, LANGUAGES, TAGS } from './bundle.js';
import { ROOT } from './root.js';

const gzipped = bytes => gzipSync(bytes, { level: 9 }).length;
const ofFile = path => [path, gzipped(readFileSync(join(ROOT, path)))];

async function ofModule(tag) {
  const options = { write: false, format: 'esm', charset: 'utf8' };
  const { outputFiles } = await bundleSource(`import './dist/esm/${tag}.js';`, 'out.js', options);
  return [`${tag} alone`, gzipped(outputFiles[0].contents)];
}

/** The size in bytes, at gzip level 9, of each built script and of each element bundled alone. */
export async function measureSizes() {
  const files = ['math-game-elements', 'scorm', ...LANGUAGES.map(lang => `locales/${lang}`)];
  return Object.fromEntries([
    ...files.map(name => ofFile(`dist/${name}.js`)),
    ...(await Promise.all(TAGS.map(ofModule))),
  ]);
}
