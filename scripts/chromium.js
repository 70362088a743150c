import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

// The headless shell opens a page about three times as fast as the full browser.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_APP = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The first of the named programs on PATH, or undefined. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap(name => folders.map(folder => join(folder, name))).find(existsSync);
}

/** The browser for tests: `CHROME_BIN`, then PATH, then one that Playwright installed. Undefined when there is none. */
export function findChromium() {
  const named = process.env.CHROME_BIN;
  if (named) return existsSync(named) ? named : onPath(named);
  return onPath(...NAMES) ?? [MAC_APP, chromium.executablePath()].find(existsSync);
}

/** Options for Playwright's `chromium.launch`. */
export function launchOptions(...moreFlags) {
  // Without a graphics card, Chromium would imitate one, which costs more than drawing in software.
  return {
    executablePath: findChromium(),
    args: ['--disable-quic', '--disable-gpu', '--disable-software-rasterizer', ...moreFlags],
  };
}
