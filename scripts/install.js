// Installs the dependencies, unless they are already those of the lock file.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { INSTALL, isInstalled } from './packages.js';
import { ROOT } from './root.js';

if (!isInstalled(join(ROOT, 'package-lock.json')))
  execSync(`npm ${INSTALL.join(' ')}`, { cwd: ROOT, stdio: 'inherit' });
