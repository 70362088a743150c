import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

/** The arguments with which npm installs the dependencies. */
export const INSTALL = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];

const packagesIn = path => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/** Whether the project's `node_modules` has every package of a lock file, in its version. */
export function isInstalled(lockFile) {
  const installed = packagesIn(join(ROOT, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(lockFile)).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}
