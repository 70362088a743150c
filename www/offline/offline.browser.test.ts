import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { built, FILES, hostSite } from '../../test/support/hosted-site';
import { answerPuzzle, part, pick, press, sessionOf, textOf } from '../../test/support/play';
import { addChild, answerSome, headingOf, tap } from '../../test/support/practice';

const kit = useBrowser();
const ALLOW = { serviceWorkers: 'allow', fresh: true };

// A page may reload under the call.
const ask = (page, question) => page.evaluate(question).catch(() => undefined);
const releaseOn = page => ask(page, () => window.release ?? 1);
const isWaiting = page => ask(page, async () => !!(await navigator.serviceWorker.getRegistration()).waiting);
const workersOf = page => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const comeBackToTab = page => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function install(site, file = 'practice.html') {
  const page = await kit.visit(site.address(file), ALLOW);
  await expect
    .poll(() => ask(page, () => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');
  return page;
}

test.each(['practice.html', 'play.html?game=math-game', 'index.html'])(
  'after one visit to %s, the whole site works offline',
  async first => {
    const site = hostSite(kit.server);
    const page = await install(site, first);
    await page.context().setOffline(true);
    // Playwright's offline mode may not reach a worker's own requests.
    site.remove({ except: 'service-worker.js' });
    const sizes = await page.evaluate(
      files => Promise.all(files.map(async file => (await (await fetch(file)).blob()).size)),
      FILES.filter(file => file !== 'service-worker.js'),
    );
    expect(sizes).toEqual(FILES.filter(file => file !== 'service-worker.js').map(file => built(file).length));
    await page.goto(site.address('play.html?game=math-game&lang=de&theme=playful&utm_source=mail'));
    await press(page, 'start');
    await pick(page, 1, 2);
    await expect.poll(() => textOf(page, 'feedback')).toMatch(/Richtig|Nicht ganz/);
    await page.goto(site.address(''));
    await page.getByRole('link', { name: 'Daily practice' }).first().click();
    await addChild(page, 'Zoë');
    await tap(page, 'Today’s practice');
    await answerSome(page, 2);
    await tap(page, 'Back');
    await tap(page, 'Hand in');
    await page.locator('.qr').waitFor();
    await tap(page, 'Back');
    await tap(page, 'For grown-ups');
    await page.getByText('This page works without the internet.').waitFor();
  },
);

test('the manifest opens the practice page as an app, with icons of the sizes that it names', async () => {
  const site = hostSite(kit.server);
  const page = await kit.visit(site.address('practice.html'), { fresh: true });
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    startUrl: site.address('practice.html'),
    scope: site.address(''),
    display: 'kStandalone',
  });
  const { icons } = JSON.parse(built('manifest.webmanifest'));
  const sizeOf = png => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  expect(icons.map(({ src }) => sizeOf(built(src)))).toEqual(icons.map(({ sizes }) => sizes));
});

describe('a new release', () => {
  test('waits for the end of a practice, and then takes over on the same screen', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    await addChild(page, 'Zoë');
    await tap(page, 'Today’s practice');
    site.release('practice.js');
    await comeBackToTab(page);
    await expect.poll(() => isWaiting(page)).toBe(true);
    await answerSome(page, 3);
    await expect.poll(async () => [await releaseOn(page), await isWaiting(page)]).toEqual([1, true]);
    await tap(page, 'Back');
    await expect.poll(() => releaseOn(page)).toBe(2);
    await expect.poll(() => headingOf(page)).toBe('Zoë');
    await tap(page, 'Today’s practice');
    await expect.poll(async () => (await sessionOf(page))?.attempts).toHaveLength(3);
  });

  test('that another tab takes up leaves a running game alone', async () => {
    const site = hostSite(kit.server);
    const page = await install(site, 'play.html?game=math-game');
    await press(page, 'start');
    site.release('math-game.js');
    const other = await page.context().newPage();
    await other.goto(page.url().replace('math-game', 'math-game&seed=b'));
    await expect.poll(() => releaseOn(other)).toBe(2);
    await answerPuzzle(page);
    await expect.poll(async () => [await releaseOn(page), (await sessionOf(page)).attempts.length]).toEqual([1, 1]);
  });

  test('that is only half uploaded is not used until it is whole', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    site.release('practice.js', { upload: false });
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise(changed => installing.addEventListener('statechange', changed));
      return installing.state;
    });
    expect(outcome).toBe('redundant');
    site.release('practice.js');
    await comeBackToTab(page);
    await expect.poll(() => releaseOn(page)).toBe(2);
  });
});

describe('the worker', () => {
  test('keeps and answers for no other file, even in its own folder', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    for (const address of [site.put('news.html', 'News'), kit.server.put('/index.html', 'School')]) {
      expect((await page.goto(address)).fromServiceWorker()).toBe(false);
    }
    const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    await expect
      .poll(async () => [kept, await page.evaluate(() => navigator.serviceWorker.controller)])
      .toEqual([FILES.length - 1, null]);
  });

  test('does not take the place of the host’s own', async () => {
    const site = hostSite(kit.server);
    site.put('own.js', '');
    const page = await kit.visit(site.put('own.html', ''), ALLOW);
    await page.evaluate(() =>
      navigator.serviceWorker.register('own.js').then(() => navigator.serviceWorker.ready.then(() => 0)),
    );
    await page.addInitScript(() => (navigator.serviceWorker.register = async () => (window.registered = true)));
    await page.goto(site.address('practice.html'));
    await addChild(page, 'Zoë');
    await expect.poll(() => page.evaluate(() => window.registered)).toBeUndefined();
  });

  test('goes when the site has left its address', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    site.remove();
    await page.reload();
    await expect.poll(() => workersOf(page)).toBe(0);
  });

  test('is not started by the elements, or by a game in a frame', async () => {
    const page = await kit.open(
      '<math-game></math-game><iframe src="/site/play.html?game=math-game" height="600"></iframe>',
      ALLOW,
    );
    await part(page.frameLocator('iframe'), 'start').click();
    await press(page, 'start');
    await answerPuzzle(page);
    await expect.poll(() => workersOf(page)).toBe(0);
    const scripts = readdirSync('dist', { recursive: true }).filter(file => file.endsWith('.js'));
    expect(scripts.filter(file => readFileSync(`dist/${file}`, 'utf8').includes('serviceWorker'))).toEqual([]);
  });
});
