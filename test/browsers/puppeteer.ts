// Chromium and Firefox, driven by Puppeteer.
import puppeteer from 'puppeteer-core';
import { findChromium } from '../../scripts/chromium.js';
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

/** Starts Firefox, with its background calls off. Any that remain go to the test's own server, as a proxy, and end there. */
export function firefox(server) {
  const { hostname, port } = new URL(server.origin);
  return drive({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_BIN ?? program('firefox-esr', 'firefox-esr', 'firefox'),
    // A release build ignores `services.settings.server` without this.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'app.normandy.enabled': false,
      'browser.region.network.url': '',
      'browser.topsites.contile.enabled': false,
      'datareporting.healthreport.uploadEnabled': false,
      'datareporting.usage.uploadEnabled': false,
      'dom.push.connection.enabled': false,
      'extensions.systemAddon.update.enabled': false,
      'media.gmp-manager.updateEnabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disablePrefetch': true,
      'network.trr.mode': 5,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'ui.prefersReducedMotion': 1,
    },
  });
}
