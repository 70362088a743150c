// Builds `site/` from `www/`. Pages use classic scripts, since modules do not load from disk.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { bundle } from '../bundle.js';

const pages = readdirSync('www').flatMap(file => /^(.+)\.html$/.exec(file)?.[1] ?? []);
const entries = pages.flatMap(page =>
  ['main.ts', 'style.css']
    .map(file => ({ in: `www/${page}/${file}`, out: page }))
    .filter(entry => existsSync(entry.in)),
);

await bundle({ entryPoints: entries, outdir: 'site' });
for (const page of pages) cpSync(`www/${page}.html`, `site/${page}.html`);
for (const item of ['math-game-elements.js', 'scorm.js', 'locales', 'themes']) {
  if (existsSync(`dist/${item}`)) cpSync(`dist/${item}`, `site/${item}`, { recursive: true });
}
