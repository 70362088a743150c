import { chromium } from 'playwright';
import which from 'which';

// The headless shell opens a page about three times as fast as the full browser.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APP = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The first of some programs that exists, by its name on PATH or its full path. Undefined when none does. */
export const onPath = (...names) => names.map(name => which.sync(name, { nothrow: true })).find(Boolean);

/** The browser for tests: `CHROME_BIN`, then PATH, then one that Playwright installed. Undefined when there is none. */
export function findChromium() {
  const named = process.env.CHROME_BIN;
  return named ? onPath(named) : onPath(...NAMES, 'chrome', MAC_APP, chromium.executablePath());
}

/** Options for Playwright's `chromium.launch`. */
export function launchOptions(...moreFlags) {
  // Without a graphics card, Chromium would imitate one, which costs more than drawing in software.
  return {
    executablePath: findChromium(),
    args: ['--disable-quic', '--disable-gpu', '--disable-software-rasterizer', ...moreFlags],
  };
}
