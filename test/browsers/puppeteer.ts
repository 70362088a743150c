// Chromium and Firefox, driven by Puppeteer.
import puppeteer from 'puppeteer-core';
import { findChromium } from '../../scripts/chromium.js';
import { quietFirefoxPrefs } from './firefox-prefs';
import { program } from './program';

async function drive(options) {
  const browser = await puppeteer.launch({
    timeout: 120_000,
    defaultViewport: { width: 1100, height: 700 },
    ...options,
  });
  const page = await browser.newPage();
  return {
    visit: address => page.goto(address, { timeout: 120_000 }),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    async type(keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Starts Chromium. */
export function chromium() {
  const args = ['--disable-quic', '--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  return drive({ executablePath: findChromium(), headless: 'shell', args });
}

/** Starts Firefox. */
export function firefox(server) {
  return drive({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_BIN ?? program('firefox-esr', 'firefox-esr', 'firefox'),
    // A release build ignores `services.settings.server` without this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: quietFirefoxPrefs(server),
  });
}
