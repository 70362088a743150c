// Bundles the classic scripts. They are ASCII, so they read the same on a page of any encoding.
import { writeFileSync } from 'node:fs';
import { LANGUAGES, TAGS } from '../../project.js';
import { bundleSource, elementsEntry, localeEntry, shrink } from '../bundle.js';
import { LICENCES_FILE, licencesFor } from '../licences.js';

const bundleSmall = (source, name, kind) => bundleSource(source, `dist/${name}.js`, { plugins: [] }).then(shrink);

const bundleElements = (name, tags) =>
  bundleSmall(`${elementsEntry(tags)} import './src/entries/div-form.ts';`, name, 'elements');

const results = await Promise.all([
  bundleElements('math-game-elements', TAGS),
  ...TAGS.map(tag => bundleElements(tag, [tag])),
  bundleSmall("import './src/entries/scorm.ts';", 'scorm', 'bridge'),
  ...LANGUAGES.map(lang => bundleSource(localeEntry(lang), `dist/locales/${lang}.js`)),
]);
writeFileSync(`dist/${LICENCES_FILE}`, licencesFor(results));
