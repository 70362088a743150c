// Builds `site/` from `www/`. The pages' own scripts are classic ones, since modules do not load from disk.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import browserslist from 'browserslist';
import { browserslistToTargets, bundle as bundleCss, Features } from 'lightningcss';
import ts from 'typescript';
import { importSource } from '../../import-source.js';
import { GAMES, LANGUAGES, namesIn, SITE_CONSTANTS, TAGS, THEMES } from '../../project.js';
import { bundle, bundleLazy, bundleScript, CLASSIC_SCRIPT, entry, write } from '../bundle.js';
import { Licences } from '../licences.js';
import { english, only, registerTexts, registerTextsLazily, TRANSLATIONS, without } from '../locales.js';
import { addOfflineFiles } from '../offline.js';
import { SITE_TOPICS } from '../topics.js';

const { scriptTag, styleTag } = await importSource('www/builder/markup.ts', SITE_CONSTANTS);
const siteFiles = await importSource('www/shared/site-files.ts', SITE_CONSTANTS);
const { lazyFile, playerTextsFile, practiceTextsFile, teacherTextsFile, themeFile } = siteFiles;
const [unusedTexts, dailyTexts, pupilTexts] = await Promise.all([
  english('lms', 'board'),
  english('daily'),
  english('pupil'),
]);
const { playTooOld } = await english('player');

const readBuilt = file => readFileSync(`site/${file}`, 'utf8');
const byLanguage = pick => Object.fromEntries(TRANSLATIONS.map(tables => [tables.lang, pick(tables)]));

/** Each folder of `www/` that holds a page. The page's script and styles take the name of its HTML file. */
const PAGES = readdirSync('www', { withFileTypes: true })
  .filter(each => each.isDirectory() && each.name !== 'examples')
  .flatMap(({ name: folder }) => namesIn(`www/${folder}`, '.html').map(name => ({ folder, name })));

/** The source in `www/` of each script. */
const SCRIPTS = {
  ...Object.fromEntries(PAGES.map(({ folder, name }) => [name, `${folder}/main`])),
  'play-preload': 'player/preload',
  'play-fallback': 'player/fallback',
  'play-storage': 'player/storage',
  'practice-panels': 'practice/panels',
  'bad-link': 'bad-link/main',
  'service-worker': 'offline/worker',
};

/** The scripts of the pages for teachers, which wait for the teacher's language and start with the site's header. */
const FOR_TEACHERS = ['board', 'build', 'class', 'index', 'sheet'];

function scriptEntry(name, source) {
  const inLanguage = `import { loadPageLanguage } from '../../www/shared/page-language.ts';
    loadPageLanguage()
      .then(() => import('../../www/shared/site-header.ts'))
      .then(({ showSiteHeader }) => showSiteHeader('${name}'))
      .then(() => import('../../www/${source}.ts'));`;
  return FOR_TEACHERS.includes(name) ? entry(`page-${name}`, inLanguage) : `www/${source}.ts`;
}

/** The page lends its own `html` and `str` to a language's script. */
function buildTeacherTexts(lang) {
  const tags = ['lit', '@lit/localize'];
  const globals = Object.fromEntries(tags.map(name => [name, 'mathGameTemplateTags']));
  const output = { file: `site/${teacherTextsFile(lang)}`, name: 'mathGameTeacherTexts', globals };
  return bundle(`build/teacher-texts/${lang}.js`, { ...CLASSIC_SCRIPT, ...output }, { external: tags });
}

/** A page gets its own texts and the elements' in one file, without those of the SCORM bridge and the board. */
function buildTexts({ lang, elements, player, practicePage }) {
  const texts = { ...without(elements, unusedTexts), ...player };
  const script = (file, table) => bundleScript(entry(file, registerTexts(lang, table)), `site/${file}`);
  return [
    script(playerTextsFile(lang), without(texts, dailyTexts)),
    script(practiceTextsFile(lang), { ...texts, ...practicePage }),
    bundleLazy(registerTextsLazily(lang, texts, only(texts, pupilTexts)), `site/${lazyFile(playerTextsFile(lang))}`),
  ];
}

/** Writes a page's styles, and the page with the text of each file that it marks `data-inline` in place of that file's tag. */
function buildPage({ folder, name }) {
  // The substitute for `light-dark()` would not follow a `color-scheme` that a theme's file sets.
  const options = { minify: true, targets: browserslistToTargets(browserslist()), exclude: Features.LightDark };
  write(`site/${name}.css`, bundleCss({ filename: `www/${folder}/style.css`, ...options }).code);
  const html = readFileSync(`www/${folder}/${name}.html`, 'utf8')
    // Every byte of play.html delays its first question.
    .replace(/^ *(\/\/.*\n)?/gm, text => (name === 'play' ? '' : text))
    .replace(/<script src="([^"]+)" data-inline><\/script>/g, (_, file) => scriptTag(readBuilt(file).trim()))
    .replace(/<link [^>]*href="([^"]+)" data-inline \/>/g, (_, file) => styleTag(readBuilt(file)));
  write(`site/${name}.html`, html);
}

/** The notice for old browsers must be ES5, which Rolldown cannot write. */
function buildTooOldNotice() {
  const messages = JSON.stringify({ en: playTooOld, ...byLanguage(({ player }) => player.playTooOld) });
  const source = `(TOO_OLD => {${readFileSync('www/shared/too-old.ts', 'utf8')}})(${messages});`;
  const code = ts.transpile(source, { target: ts.ScriptTarget.ES5, removeComments: true });
  const escape = letter => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  write('site/too-old.js', code.replace(/[^\0-~]/g, escape));
}

/** A page opened from disk cannot fetch, so the builder gets the text of its downloads from scripts. */
function buildDownloads(script, files) {
  const texts = JSON.stringify(Object.fromEntries(files.map(file => [file, readBuilt(file)])));
  return bundleScript(entry(script, `Object.assign((globalThis.mathGameFiles ??= {}), ${texts})`), `site/${script}`);
}

const extras = ['scorm.js', ...LANGUAGES.map(lang => `locales/${lang}.js`), ...THEMES.map(themeFile)];
rmSync('site', { recursive: true, force: true });
for (const file of ['math-game-elements.js', ...TAGS.map(tag => `${tag}.js`), ...extras, 'lazy', 'examples']) {
  cpSync(`dist/${file}`, `site/${file}`, { recursive: true });
}

// No download holds the scanner or the libraries for reading files, so their notices are apart.
const [licences, ofLibraries, ofScanner] = [new Licences('dist/LICENSES.txt'), new Licences(), new Licences()];
const libraries = namesIn('www/libraries', '.ts').flatMap(name => (name.endsWith('.d') ? [] : `libraries/${name}`));
await Promise.all([
  ...Object.entries(SCRIPTS).map(([name, source]) =>
    bundleScript(scriptEntry(name, source), `site/${name}.js`, {
      define: { ...SITE_CONSTANTS, SITE_TOPICS },
      ...licences.options(),
    }),
  ),
  ...libraries.map(name =>
    bundleScript(`www/${name}.ts`, `site/${name}.js`, { define: SITE_CONSTANTS, ...ofLibraries.options() }),
  ),
  bundleScript('www/class-report/scanner.ts', 'site/class-scanner.js', {
    ...ofScanner.options(),
    moduleTypes: { '.wasm': 'binary' },
    // Only the library's code for finding its own file reads this, and that is not used.
    define: { 'import.meta': '{}' },
  }),
  ...TRANSLATIONS.flatMap(buildTexts),
  ...LANGUAGES.map(buildTeacherTexts),
]);
// The scanner's package holds zxing-cpp, compiled, but not the text of its Apache licence.
ofScanner.add('zxing-cpp', readFileSync('node_modules/typescript/LICENSE.txt'));
licences.write('site/LICENSES.txt');
ofLibraries.write('site/libraries/LICENSES.txt');
ofScanner.write('site/class-scanner-LICENSES.txt');

buildTooOldNotice();
PAGES.forEach(buildPage);
rmSync('site/play-preload.js');

const playerFiles = ['too-old.js', 'play.js', 'play.css', 'play-storage.js', 'math-hand-in.js', 'LICENSES.txt'];
await Promise.all([
  buildDownloads('build-files.js', [...extras, ...LANGUAGES.map(playerTextsFile), ...playerFiles]),
  // Each game has its own, so that a download loads no other game.
  ...GAMES.map(game => buildDownloads(`build-files/${game}.js`, [`${game}.js`])),
]);
addOfflineFiles();
