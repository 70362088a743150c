// Builds `site/` from `www/`. Pages use classic scripts, since modules do not load from disk.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { importSource } from '../../import-source.js';
import { GAMES, LANGUAGES, namesIn, SITE_CONSTANTS, TAGS, THEMES } from '../../project.js';
import { bundle, bundleSource, shrink } from '../bundle.js';
import { LICENCES_FILE, licencesFor, packageLicences, scannerLicences } from '../licences.js';
import { addOfflineFiles, bundleWorker } from '../offline.js';

const { scriptTag, styleTag } = await importSource('www/shared/markup.ts', SITE_CONSTANTS);
const { playerTextsFile, practiceTextsFile } = await importSource('www/shared/site-files.ts', SITE_CONSTANTS);
const readBuilt = file => readFileSync(`site/${file}`, 'utf8');

/** Each folder of `www/` that holds a page. The page's script and styles take the name of its HTML file. */
const PAGES = readdirSync('www', { withFileTypes: true })
  .filter(entry => entry.isDirectory())
  .flatMap(({ name: folder }) => namesIn(`www/${folder}`, '.html').map(name => ({ folder, name })));

const tablesOf = async lang => ({
  ...(await importSource(`src/locales/languages/${lang}.ts`)),
  ...(await importSource(`src/locales/pages/${lang}.ts`)),
});
const languageFiles = await Promise.all(LANGUAGES.map(tablesOf));
const byLanguage = pick => Object.fromEntries(LANGUAGES.map((lang, i) => [lang, pick(languageFiles[i])]));

// A worksheet has its own words, and a few of the elements'.
const onPaper = ([key]) => /^(direction|signs|practiseNext)$|Title$/.test(key);
const SHEET_TEXTS = JSON.stringify(
  byLanguage(file => ({ ...Object.fromEntries(Object.entries(file.default).filter(onPaper)), ...file.sheet })),
);

/** A page's other scripts: each one's source, and the name that follows the page's. */
const MORE_SCRIPTS = {
  player: { preload: 'preload', fallback: 'fallback', storage: 'storage' },
  practice: { 'grown-ups/main': 'grown-ups' },
};

/** The page, with the text of each file that it marks `data-inline` in place of that file's tag. */
function withInlineFiles(html) {
  return html
    .replace(/<script src="([^"]+)" data-inline><\/script>/g, (_, file) => scriptTag(readBuilt(file).trim()))
    .replace(/<link [^>]*href="([^"]+)" data-inline \/>/g, (_, file) => styleTag(readBuilt(file).trim()));
}

async function buildPage({ folder, name }) {
  const result = await bundle({
    entryPoints: [
      ...['main.ts', 'style.css'].map(file => ({ in: `www/${folder}/${file}`, out: name })),
      ...Object.entries(MORE_SCRIPTS[folder] ?? {}).map(([source, suffix]) => ({
        in: `www/${folder}/${source}.ts`,
        out: `${name}-${suffix}`,
      })),
    ],
    outdir: 'site',
    define: { ...SITE_CONSTANTS, SHEET_TEXTS },
    plugins: [],
  }).then(shrink);
  writeFileSync(`site/${name}.html`, withInlineFiles(readFileSync(`www/${folder}/${name}.html`, 'utf8')));
  return result;
}

/** esbuild checks and minifies ES5, but cannot write it from newer code. */
async function buildTooOldNotice() {
  const { enPlayer } = await importSource('src/locales/english/player.ts');
  const messages = { en: enPlayer.playTooOld, ...byLanguage(file => file.player.playTooOld) };
  const source = ts.transpile(readFileSync('www/shared/too-old.ts', 'utf8'), { target: ts.ScriptTarget.ES5 });
  await bundleSource(source, 'site/too-old.js', { target: 'es5', define: { TOO_OLD: JSON.stringify(messages) } });
}

await buildTooOldNotice();
const buildHandIn = () =>
  bundle({
    entryPoints: ['www/hand-in/main.ts'],
    outfile: 'site/hand-in.js',
    define: { HAND_IN_TEXTS: JSON.stringify(byLanguage(file => file.handIn)) },
    plugins: [],
  });

async function buildScanner() {
  const result = await bundle({
    entryPoints: ['www/class-report/scanner.ts'],
    outfile: 'site/class-scanner.js',
    loader: { '.wasm': 'binary' },
    // Only the library's code for finding its own file reads this, and that is not used.
    logOverride: { 'empty-import-meta': 'silent' },
  });
  writeFileSync(`site/class-scanner-${LICENCES_FILE}`, scannerLicences(result));
}

/** The libraries that the teacher's pages load when they read a file. No download holds them, so their notices are apart. */
async function buildLibraries() {
  const entryPoints = namesIn('www/libraries', '.ts').filter(name => !name.endsWith('.d'));
  const result = await bundle({
    entryPoints: entryPoints.map(name => `www/libraries/${name}.ts`),
    outdir: 'site/libraries',
  });
  writeFileSync(`site/libraries/${LICENCES_FILE}`, packageLicences(result));
}

const { enLms } = await importSource('src/locales/english/lms.ts');

/** A page gets its own texts and the elements' in one file, without those of the SCORM bridge. */
function buildPageTexts(lang, { default: table, player, daily }) {
  const elements = Object.fromEntries(Object.entries(table).filter(([key]) => !(key in enLms)));
  const write = (file, texts) =>
    bundleSource(
      `import { registerLocale } from './src/locales/loaded-languages.ts';
      registerLocale('${lang}', ${JSON.stringify({ ...elements, ...texts })});`,
      `site/${file}`,
    );
  return [write(playerTextsFile(lang), player), write(practiceTextsFile(lang), { ...player, ...daily })];
}

const [worker, results] = await Promise.all([
  bundleWorker(),
  Promise.all([
    ...PAGES.map(buildPage),
    buildHandIn(),
    bundle({ entryPoints: ['www/bad-link/main.ts'], outfile: 'site/bad-link.js', define: SITE_CONSTANTS }),
    ...LANGUAGES.flatMap((lang, i) => buildPageTexts(lang, languageFiles[i])),
  ]),
  buildScanner(),
  buildLibraries(),
]);
rmSync('site/play-preload.js');
writeFileSync(
  `site/${LICENCES_FILE}`,
  licencesFor([...results, worker], readFileSync(`dist/${LICENCES_FILE}`, 'utf8')),
);

const extras = [
  'scorm.js',
  ...LANGUAGES.map(lang => `locales/${lang}.js`),
  ...THEMES.map(theme => `themes/${theme}.css`),
];
for (const file of ['math-game-elements.js', ...TAGS.map(tag => `${tag}.js`), ...extras]) {
  cpSync(`dist/${file}`, `site/${file}`);
}

// A page opened from disk cannot fetch, so the builder gets the text of its downloads from scripts.
// Each game has its own, so that a download loads no other game.
const writeTexts = (script, files) => {
  const texts = JSON.stringify(Object.fromEntries(files.map(file => [file, readBuilt(file)])));
  return bundleSource(`Object.assign((globalThis.mathGameFiles ??= {}), ${texts})`, `site/${script}`);
};
await Promise.all([
  writeTexts('build-files.js', [
    ...extras,
    ...LANGUAGES.map(playerTextsFile),
    'too-old.js',
    'play.js',
    'play.css',
    'play-storage.js',
    'hand-in.js',
    LICENCES_FILE,
  ]),
  ...GAMES.map(game => writeTexts(`build-files/${game}.js`, [`${game}.js`])),
]);

addOfflineFiles(worker);
