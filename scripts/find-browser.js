// Makes sure that the tests have a browser, or says in one line how to get one.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

if (!findChromium() && !process.env.CHROME_BIN) {
  console.log('No Chromium on PATH. Installing one with Playwright.');
  const install = ['node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium'];
  spawnSync(process.execPath, install, { stdio: 'ignore', timeout: 300_000 });
}

if (!findChromium()) {
  console.error('No browser found: install Chromium (Debian: apt-get install chromium), or set CHROME_BIN.');
  process.exit(1);
}
