// Builds `site/` from `www/`. Pages use classic scripts, since modules do not load from disk.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { bundle, bundleSource, LANGUAGES } from '../bundle.js';

const namesIn = (folder, extension) =>
  readdirSync(folder).flatMap(file => (file.endsWith(extension) ? file.slice(0, -extension.length) : []));

const pages = namesIn('www', '.html');
const themes = namesIn('src/themes', '.css');
const entries = pages.flatMap(page =>
  ['main.ts', 'style.css']
    .map(file => ({ in: `www/${page}/${file}`, out: page }))
    .filter(entry => existsSync(entry.in)),
);
const shipped = [
  'math-game-elements.js',
  'scorm.js',
  ...LANGUAGES.map(lang => `locales/${lang}.js`),
  ...themes.map(theme => `themes/${theme}.css`),
];

await bundle({
  entryPoints: entries,
  outdir: 'site',
  define: { SITE_LANGUAGES: JSON.stringify(LANGUAGES), SITE_THEMES: JSON.stringify(themes) },
});
for (const page of pages) cpSync(`www/${page}.html`, `site/${page}.html`);
for (const file of shipped) cpSync(`dist/${file}`, `site/${file}`);

// A page opened from disk cannot fetch, so the builder gets the text of its downloads from a script.
const texts = [...shipped, 'play.js', 'play.css'].map(file => [file, readFileSync(`site/${file}`, 'utf8')]);
await bundleSource(`globalThis.mathGameFiles = ${JSON.stringify(Object.fromEntries(texts))}`, 'site/build-files.js');
