// Plays the built games in Firefox and WebKit. Name one: `npm run test:browsers -- Firefox`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { runChecks } from './run-checks.js';

if (!existsSync(join(ROOT, 'dist/math-game-elements.js'))) {
  console.error('There is nothing to test yet: run `npm run build` first.');
  process.exit(1);
}

await runChecks('test/browsers');
