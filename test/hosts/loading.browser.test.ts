import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/root.js';
import { pageHtml, SCRIPT, useBrowser } from '../support/browser';
import { answerPuzzle, eventTypes, part, press, sessionOf, textOf } from '../support/play';
import { startServer } from '../support/server';
import { GAME_TAGS, markup, playAll, playThrough, ALL_GAMES } from './games';
import { STRICT_POLICY } from './pages';

const kit = useBrowser();

const ends = async page => (await eventTypes(page)).filter(type => type === 'math-end').length;

describe('where the page comes from', () => {
  test('a file on disk, with the script alone beside it', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'math-game-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(ROOT, 'dist/math-game-elements.js'), join(folder, 'games.js'));
    writeFileSync(join(folder, 'page.html'), pageHtml(ALL_GAMES, '<script src="games.js"></script>'));
    await playAll(await kit.visit(pathToFileURL(join(folder, 'page.html')).href));
  });

  test('another origin that sends no CORS header, in one request', async () => {
    const other = await startServer();
    onTestFinished(other.close);
    const script = `${other.origin}/dist/math-game-elements.js`;
    const page = await kit.open(ALL_GAMES, {
      head: `<link rel="icon" href="data:,"><script src="${script}"></script>`,
    });
    await expect(page.evaluate(address => fetch(address).then(() => 'read'), other.put('/x.js', ''))).rejects.toThrow();
    const requests = [];
    page.on('request', request => requests.push(request.url()));
    await page.reload();
    await playAll(page);
    expect(requests).toEqual([page.url(), script]);
  });

  test('a page in an old encoding and in quirks mode', async () => {
    const headers = { 'content-type': 'text/html; charset=windows-1252' };
    const page = await kit.visit(kit.server.put('/old.html', SCRIPT + ALL_GAMES, headers));
    expect(await page.evaluate(() => [document.characterSet, document.compatMode])).toEqual([
      'windows-1252',
      'BackCompat',
    ]);
    await playAll(page);
  });

  test('a sandboxed frame, where storage throws and forms do not submit', async () => {
    const games = GAME_TAGS.map(tag => markup(tag, 'adaptive remember player="Zoë"')).join('');
    const inner = kit.server.put('/inner.html', pageHtml(games));
    const page = await kit.open(`<iframe sandbox="allow-scripts" src="${inner}" width="600" height="1600"></iframe>`, {
      head: '',
      viewport: { width: 700, height: 1700 },
    });
    const frame = page.frames()[1];
    await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
    await playAll(frame);
    for (const name of ['help', 'settings']) {
      await press(frame.locator('mathmatic-race'), name);
      await press(frame, 'close');
      expect(await part(frame, 'dialog').count()).toBe(0);
    }
  });

  test('a browser that cannot construct style sheets, under a policy that gives a nonce', async () => {
    kit.server.put('/old.js', "window.CSSStyleSheet = function () { throw new TypeError('Illegal constructor'); };");
    const head = `<meta name="csp-nonce" content="abc"><script src="/old.js"></script>${SCRIPT}`;
    const headers = { 'content-security-policy': "style-src 'nonce-abc'" };
    await playAll(await kit.visit(kit.server.put('/nonce.html', pageHtml(ALL_GAMES, head), headers)));
  });

  test('a strict content security policy with Trusted Types', async () => {
    kit.server.put(
      '/watch.js',
      `window.refused = [];
       addEventListener('securitypolicyviolation', event => refused.push(event.effectiveDirective), true);`,
    );
    const body = `${ALL_GAMES}<div data-math-element="session-analysis" data-size="300x200"></div>`;
    const html = `<!doctype html><script src="/watch.js"></script>${SCRIPT}${body}`;
    const page = await kit.visit(kit.server.put('/strict.html', html, { 'content-security-policy': STRICT_POLICY }));
    expect(await page.locator('session-analysis').boundingBox()).toMatchObject({ width: 300, height: 200 });
    await playAll(page);
    await press(page.locator('mathmatic-race'), 'help');
    await press(page, 'close');
    await press(page.locator('math-game'), 'details');
    await Promise.all([page.waitForEvent('download'), press(page.locator('math-game'), 'download')]);
    // Reports come in order, so this one shows both that the policy is on and that no other is on its way.
    await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
    await expect.poll(() => page.evaluate(() => window.refused)).toEqual(['style-src-attr']);
  });
});

describe('how the script arrives', () => {
  const requireJs = () =>
    `<script src="${kit.server.put('/require.js', readFileSync(join(ROOT, 'node_modules/requirejs/require.js')))}"></script>`;

  test('by a tag beside RequireJS, which goes on working', async () => {
    const page = await kit.open(ALL_GAMES, { head: requireJs() + SCRIPT });
    kit.server.put('/answer.js', 'define(() => 42);');
    // A stray anonymous `define` would make this call throw.
    expect(await page.evaluate(() => new Promise((loaded, failed) => window.require(['answer'], loaded, failed)))).toBe(
      42,
    );
    await playAll(page);
  });

  test('through RequireJS', async () => {
    await playAll(
      await kit.open(ALL_GAMES, { head: `${requireJs()}<script>require(['dist/math-game-elements'])</script>` }),
    );
  });

  test('twice', async () => {
    const page = await kit.open(ALL_GAMES, { head: SCRIPT + SCRIPT });
    await playAll(page);
    expect(await ends(page)).toBe(GAME_TAGS.length);
  });

  test('again in mid-game, and then as a module', async () => {
    const page = await kit.open(markup('math-game'));
    await press(page, 'start');
    await answerPuzzle(page);
    const before = await sessionOf(page);
    await page.addScriptTag({ url: '/dist/math-game-elements.js' });
    await page.addScriptTag({ url: '/dist/esm/index.js', type: 'module' });
    expect(await sessionOf(page)).toEqual(before);
    await answerPuzzle(page);
    expect(await textOf(page, 'result')).toBe('2 of 2 right');
  });

  test('after one game came as a module', async () => {
    const head = '<script type="module" src="/dist/esm/math-game.js"></script>';
    const page = await kit.open(ALL_GAMES, { head });
    expect(await part(page, 'start').count()).toBe(1);
    await page.addScriptTag({ url: '/dist/math-game-elements.js' });
    await playAll(page);
  });

  test('after the tags', async () => {
    await playAll(await kit.open(ALL_GAMES + SCRIPT, { head: '' }));
  });

  test('long after the page has loaded, adding no global name', async () => {
    const page = await kit.open(ALL_GAMES, { head: '' });
    const names = () => page.evaluate(() => Object.keys(window));
    const before = await names();
    await page.addScriptTag({ url: '/dist/math-game-elements.js' });
    await playAll(page);
    expect((await names()).filter(name => !before.includes(name) && name !== 'mathGameLocales')).toEqual([]);
  });

  test.each(GAME_TAGS)('as the classic script of <%s> alone, whose analysis reads any game', async tag => {
    const page = await kit.open(ALL_GAMES, { head: `<script src="/dist/${tag}.js"></script>` });
    await playThrough(page, tag);
    expect(await page.evaluate(tags => tags.filter(name => customElements.get(name)), GAME_TAGS)).toEqual([tag]);
    const sessions = GAME_TAGS.map(game => JSON.parse(readFileSync(`test/fixtures/session-v1-${game}.json`, 'utf8')));
    const analysis = page.locator('session-analysis');
    await analysis.evaluate((element, all) => (element.sessions = all), sessions);
    const titles = await part(analysis, 'summary').locator('h3').allTextContents();
    expect(titles).toEqual(['Math Game', 'Math Quiz', 'MathMatic', 'Mystery Number']);
  });

  test('as a script for each game, all on one page', async () => {
    const head = GAME_TAGS.map(tag => `<script src="/dist/${tag}.js"></script>`).join('');
    const page = await kit.open(ALL_GAMES, { head });
    await playAll(page);
    expect(await ends(page)).toBe(GAME_TAGS.length);
  });

  test.each(GAME_TAGS)('as the module of <%s> alone', async tag => {
    const page = await kit.open(ALL_GAMES, { head: `<script type="module" src="/dist/esm/${tag}.js"></script>` });
    await playThrough(page, tag);
    expect(await page.evaluate(tags => tags.filter(name => customElements.get(name)), GAME_TAGS)).toEqual([tag]);
  });
});
