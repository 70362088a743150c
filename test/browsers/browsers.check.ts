import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectedWidths, measureWidths, PARENTS, sizesIn, STRICT_POLICY } from '../hosts/pages';
import { pageHtml, SCRIPT } from '../support/browser';
import { startServer } from '../support/server';
import { GAMES, playerIn } from './player';
import { chromium, firefox } from './puppeteer';
import { webkit } from './webkit';

const WATCH = `window.faults = [];
  addEventListener('error', event => faults.push(event.message));
  addEventListener('unhandledrejection', event => faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', event => {
    if (!event.blockedURI.endsWith('/favicon.ico')) faults.push(event.effectiveDirective);
  }, true);`;

let server, reference;
const inChromium = {};

/** Plays a game to its end under the strict policy. Gives the questions, and the marks in the record. */
async function play(browser, browserName, game) {
  const html = `<!doctype html><html lang="en"><link rel="stylesheet" href="/page.css"><script src="/watch.js"></script>
    ${SCRIPT}<body>${GAMES[game].markup}`;
  await browser.visit(server.put(`/${game}.html`, html, { 'content-security-policy': STRICT_POLICY }));
  const player = playerIn(browser, browserName);
  await player.photograph(`${game}-welcome`);
  await player.press('start');
  const questions = await GAMES[game].play(player);
  await expect.poll(() => player.text('analysis')).toContain('Game Session Data Analysed:');
  await player.photograph(`${game}-result`);
  expect(await browser.run(() => window.faults)).toEqual([]);
  const { outcome, attempts } = await browser.run(() => document.body.firstElementChild.getSession());
  return { questions, outcome, attempts: attempts.map(({ ms, ...marked }) => marked) };
}

beforeAll(async () => {
  server = await startServer();
  server.put('/watch.js', WATCH);
  server.put('/page.css', 'body { font-family: sans-serif }');
  reference = await chromium();
});
afterAll(async () => {
  await reference?.close();
  server.close();
});

describe.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s', (name, launch) => {
  let browser;
  beforeAll(async () => {
    browser = await launch(server);
  });
  afterAll(() => browser?.close());

  test.each(Object.keys(GAMES))('plays %s with the questions and marks of Chromium', async game => {
    inChromium[game] ??= await play(reference, 'Chromium', game);
    expect(await play(browser, name, game)).toEqual(inChromium[game]);
  });

  test('opens the player page with its game, language and theme', async () => {
    await browser.visit(`${server.origin}/site/play.html?game=mathmatic-race&lang=de&theme=chalkboard`);
    const frame = () => {
      const found = document.querySelector('mathmatic-race')?.shadowRoot.querySelector('[part=frame]');
      return found ? [found.lang, getComputedStyle(found).borderTopWidth, found.offsetHeight === innerHeight] : null;
    };
    await expect.poll(() => browser.run(frame)).toEqual(['de', '6px', true]);
  });

  test.each(Object.keys(PARENTS))('keeps each size within %s', async parent => {
    await browser.visit(server.put(`/${encodeURIComponent(parent)}.html`, pageHtml(sizesIn(parent))));
    for (const room of [280, 900]) expect(await browser.run(measureWidths, room)).toEqual(expectedWidths(room));
  });
});
