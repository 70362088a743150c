// Bundles the classic scripts. They are ASCII, so they read the same on a page of any encoding.
import { readFileSync, writeFileSync } from 'node:fs';
import { minify } from 'vite';
import { bundleSource, LANGUAGES, localeEntry, TAGS } from '../bundle.js';

const elements = `
  ${TAGS.map(tag => `import './build/components/${tag}.js';`).join('\n')}
  import { upgradeDivs } from './src/browser/upgrade-divs.ts';
  if (globalThis.document) upgradeDivs();`;

const escaped = character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

// A second minifier names variables in a way that gzips about 4% smaller.
async function bundleTightly(source, path) {
  await bundleSource(source, path);
  const { code, errors } = await minify(path, readFileSync(path, 'utf8'), { compress: { target: 'es2021' } });
  if (errors.length > 0) throw new Error(errors[0].message);
  writeFileSync(path, code.replace(/[\u0080-\uffff]/g, escaped));
}

await Promise.all([
  bundleTightly(elements, 'dist/math-game-elements.js'),
  ...LANGUAGES.map(lang => bundleSource(localeEntry(lang), `dist/locales/${lang}.js`)),
]);
