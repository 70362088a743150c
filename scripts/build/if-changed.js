// Builds, unless the last whole build was made from the same files. So commands in a row share one build.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runNode } from '../root.js';

const INPUTS = ['src', 'www', 'scripts', 'LICENSE', 'package.json', 'package-lock.json'];
const CONFIGS = [
  'lit-localize.json',
  'stencil.config.ts',
  'tsconfig.json',
  'tsconfig.localize.json',
  'tsconfig.stencil.json',
];
const OUTPUTS = ['dist', 'site'];
const STAMP = 'build/fingerprint';

const filesIn = path =>
  statSync(path).isFile() ? [path] : readdirSync(path).flatMap(name => filesIn(join(path, name)));

// The outputs count too, so one that was deleted or edited is built again.
function fingerprint() {
  const hash = createHash('sha256');
  const files = [...INPUTS, ...CONFIGS, ...OUTPUTS].filter(existsSync).flatMap(filesIn);
  for (const file of files) if (!/\.(test|stories)\.ts$/.test(file)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

process.chdir(ROOT);
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) {
  await runNode('scripts/build/run.js');
  writeFileSync(STAMP, fingerprint());
}
