// WebKitGTK and the oldest Firefox, driven over W3C WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';
import { quietFirefoxPrefs } from './firefox-prefs';
import { program } from './program';

const KEY_CODES = { Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Escape: '\uE00C' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startDriver([command, ...args]) {
  const port = await freePort();
  const child = spawn(command, [...args, '--host=127.0.0.1', `--port=${port}`], { detached: true, stdio: 'ignore' });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  // The group holds the screen, the driver and the browser.
  return { send, stop: () => child.exitCode === null && process.kill(-child.pid) };
}

async function drive(command, capabilities = {}) {
  const driver = await startDriver(command);
  let session;
  const post = (path, body) => driver.send('POST', session + path, body);
  try {
    await vi.waitFor(() => driver.send('GET', '/status'), { timeout: 60_000, interval: 200 });
    session = `/session/${(await driver.send('POST', '/session', { capabilities })).sessionId}`;
    await post('/window/rect', { width: 1100, height: 760 });
  } catch (error) {
    driver.stop();
    throw error;
  }
  const act = (type, actions) => post('/actions', { actions: [{ type, id: type, actions }] });
  return {
    visit: url => post('/url', { url }),
    run: (script, ...args) => post('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y, duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: keys =>
      act(
        'key',
        keys.flatMap(key => ['keyDown', 'keyUp'].map(type => ({ type, value: KEY_CODES[key] ?? key }))),
      ),
    screenshot: async () => Buffer.from(await driver.send('GET', `${session}/screenshot`), 'base64'),
    close: () => driver.send('DELETE', session).finally(driver.stop),
  };
}

/** Starts WebKit, on a virtual screen. */
export function webkit() {
  const screen = [program('xvfb xauth', 'xvfb-run'), '-a', '-s', '-screen 0 1280x900x24'];
  return drive([...screen, program('webkit2gtk-driver', 'WebKitWebDriver')]);
}

/** The conda environment that holds the oldest supported Firefox and its driver, when there is one. */
export const OLD_FIREFOX = process.env.OLD_FIREFOX;

/** Starts the oldest supported Firefox. */
export function oldFirefox(server) {
  const options = {
    binary: join(OLD_FIREFOX, 'bin/FirefoxApp/firefox'),
    args: ['-headless'],
    prefs: quietFirefoxPrefs(server),
  };
  return drive([join(OLD_FIREFOX, 'bin/geckodriver')], { alwaysMatch: { 'moz:firefoxOptions': options } });
}
