import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundleSource } from '../build/bundle.js';
import { LANGUAGES, TAGS } from '../project.js';
import { ROOT } from '../root.js';

const gzipped = bytes => gzipSync(bytes, { level: 9 }).length;
const ofFile = path => [path, gzipped(readFileSync(join(ROOT, path)))];

async function ofModule(tag) {
  const options = { write: false, format: 'esm', charset: 'utf8' };
  const { outputFiles } = await bundleSource(`import './dist/esm/${tag}.js';`, 'out.js', options);
  return [`module ${tag}`, gzipped(outputFiles[0].contents)];
}

/** The size in bytes, at gzip level 9, of each built script and of each element's module, bundled by itself. */
export async function measureSizes() {
  const files = ['math-game-elements', ...TAGS, 'scorm', ...LANGUAGES.map(lang => `locales/${lang}`)];
  return Object.fromEntries([
    ...files.map(name => ofFile(`dist/${name}.js`)),
    ...LANGUAGES.map(lang => ofFile(`site/player-texts/${lang}.js`)),
    ofFile('site/play.html'),
    ofFile('site/practice.js'),
    ...(await Promise.all(TAGS.map(ofModule))),
  ]);
}
