// Builds `dist/` and `site/`. Name steps to run only those: `npm run build -- scripts site`.
import { rmSync } from 'node:fs';
import { ROOT } from '../root.js';

/** Each step, with the steps whose output it reads. Steps that do not wait for each other run together. */
const STEPS = {
  elements: [],
  types: [],
  themes: [],
  translations: [],
  scripts: ['elements'],
  modules: ['elements'],
  lazy: ['elements'],
  manifest: ['elements'],
  editors: ['manifest'],
  site: ['scripts', 'lazy', 'themes', 'translations'],
};

const named = process.argv.slice(2);
const unknown = named.find(step => !(step in STEPS));
if (unknown) {
  console.error(`There is no build step "${unknown}". The steps are: ${Object.keys(STEPS).join(', ')}.`);
  process.exit(1);
}

process.chdir(ROOT);
if (named.length === 0)
  for (const folder of ['build', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });

// A module runs only once, however many steps wait for it.
async function run(step) {
  await Promise.all(STEPS[step].map(run));
  if (named.length === 0 || named.includes(step)) await import(`./steps/${step}.js`);
}

await Promise.all(Object.keys(STEPS).map(run));
