// Makes sure that the tests have a browser, or says in one line how to get one.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';
import { ROOT } from './root.js';

if (!findChromium() && !process.env.CHROME_BIN) {
  console.log('No Chromium on PATH. Installing one with Playwright.');
  spawnSync(process.execPath, ['node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium'], {
    cwd: ROOT,
    stdio: 'ignore',
    timeout: 300_000,
  });
}

if (!findChromium()) {
  console.error(
    'No browser found: install Chromium (Debian: apt-get install chromium), or set CHROME_BIN to its path.',
  );
  process.exit(1);
}
