// Bundles the classic scripts. They are ASCII, so they read the same on a page of any encoding.
import { readFileSync, writeFileSync } from 'node:fs';
import { minify } from 'vite';
import { TARGETS } from '../../browser-targets.js';
import { LANGUAGES, TAGS } from '../../project.js';
import { bundleSource, elementsEntry, localeEntry } from '../bundle.js';
import { gamePiecesFor } from '../game-pieces.js';
import { LICENCES_FILE, licencesFor } from '../licences.js';

const escaped = character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A second minifier names variables in a way that gzips about 4% smaller. */
async function bundleSmall(source, name, kind) {
  const path = `dist/${name}.js`;
  const result = await bundleSource(source, path, { plugins: [gamePiecesFor(kind)] });
  const { code, errors } = await minify(path, readFileSync(path, 'utf8'), { compress: { target: TARGETS } });
  if (errors.length > 0) throw new Error(errors[0].message);
  writeFileSync(path, code.replace(/[\u0080-\uffff]/g, escaped));
  return result;
}

const bundleElements = (name, tags) =>
  bundleSmall(`${elementsEntry(tags)} import './src/entries/div-form.ts';`, name, 'elements');

const results = await Promise.all([
  bundleElements('math-game-elements', TAGS),
  ...TAGS.map(tag => bundleElements(tag, [tag])),
  bundleSmall("import './src/entries/scorm.ts';", 'scorm', 'bridge'),
  ...LANGUAGES.map(lang => bundleSource(localeEntry(lang), `dist/locales/${lang}.js`)),
]);
writeFileSync(`dist/${LICENCES_FILE}`, licencesFor(results));
