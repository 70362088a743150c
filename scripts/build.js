// Builds `dist/` and `site/`. Name steps to run only those: `npm run build -- scripts site`.
import { rmSync } from 'node:fs';
import { ROOT } from './root.js';

const STEPS = ['elements', 'scripts', 'modules', 'types', 'themes', 'manifest', 'scorm', 'site'];

const named = process.argv.slice(2);
const unknown = named.find(step => !STEPS.includes(step));
if (unknown) {
  console.error(`There is no build step "${unknown}". The steps are: ${STEPS.join(', ')}.`);
  process.exit(1);
}

process.chdir(ROOT);
if (named.length === 0)
  for (const folder of ['build', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });
for (const step of STEPS) if (named.length === 0 || named.includes(step)) await import(`./steps/${step}.js`);
