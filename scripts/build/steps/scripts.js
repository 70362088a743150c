// Bundles the classic scripts, each of which is one whole file.
import { cpSync, readFileSync } from 'node:fs';
import { CORE_TAGS, GAMES, TAGS } from '../../project.js';
import { bundleScript, defineElements, entry } from '../bundle.js';
import { Licences } from '../licences.js';
import { registerTexts, TRANSLATIONS } from '../locales.js';

const licences = new Licences();
licences.add('math-game-elements', readFileSync('LICENSE'));
// Stencil writes its runtime and the elements' libraries into `build/`, so no bundle names those packages.
for (const name of ['@stencil/core', 'uqr']) licences.add(name, readFileSync(`node_modules/${name}/LICENSE`));

const script = (name, source, define) =>
  bundleScript(entry(name, source), `dist/${name}.js`, { define, ...licences.options() });
const singleFile = tag => defineElements(GAMES.includes(tag) ? [tag, 'session-analysis'] : [tag], 'startSingleFile');
const withoutGames = tag => `${defineElements([tag])}import '../../src/entries/divs.ts';`;
const BRIDGE = `
  import { startScorm } from '../../src/entries/scorm.ts';
  startScorm(() => import('../components/math-hand-in.js'));`;

await Promise.all([
  script('math-game-elements', defineElements(CORE_TAGS, 'startSingleFile')),
  ...TAGS.map(tag =>
    script(tag, ['math-board', 'math-hand-in', 'math-worksheet'].includes(tag) ? withoutGames(tag) : singleFile(tag)),
  ),
  script('scorm', BRIDGE, { IS_BRIDGE: 'true' }),
  ...TRANSLATIONS.map(({ lang, elements }) => script(`locales/${lang}`, registerTexts(lang, elements))),
]);
licences.write('dist/LICENSES.txt');
// The example course is plain files, which load these scripts from the folder above.
cpSync('www/examples', 'dist/examples', { recursive: true, filter: file => !file.endsWith('.test.ts') });
