// Bundles the classic scripts, each of which is one whole file.
import { readFileSync } from 'node:fs';
import { TAGS } from '../../project.js';
import { bundleScript, defineElements, entry } from '../bundle.js';
import { Licences } from '../licences.js';
import { registerTexts, TRANSLATIONS } from '../locales.js';

const licences = new Licences();
licences.add('math-game-elements', readFileSync('LICENSE'));
// Stencil writes its runtime into `build/`, so no bundle names that package.
licences.add('@stencil/core', readFileSync('node_modules/@stencil/core/LICENSE'));

const script = (name, source) => bundleScript(entry(name, source), `dist/${name}.js`, licences.options());

await Promise.all([
  script('math-game-elements', defineElements(TAGS, 'startSingleFile')),
  ...TAGS.map(tag => script(tag, defineElements([tag, 'session-analysis'], 'startSingleFile'))),
  script('scorm', "import '../../src/entries/scorm.ts';"),
  ...TRANSLATIONS.map(({ lang, elements }) => script(`locales/${lang}`, registerTexts(lang, elements))),
]);
licences.write('dist/LICENSES.txt');
