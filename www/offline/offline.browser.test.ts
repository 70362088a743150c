import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bondGame, writeResultCode } from '../../src/engine';
import { useBrowser } from '../../test/support/browser';
import { built, FILES, hostSite } from '../../test/support/hosted-site';
import { asXlsx } from '../../test/support/office-files';
import { answerPuzzle, enter, part, pick, press, sessionOf, textOf } from '../../test/support/play';
import { addChild, answerSome, headingOf, sessionOf as practiceOf, tap } from '../../test/support/practice';
import { recordOf } from '../../test/support/records';
import { expectStatus, fileOf } from '../../test/support/teacher';

const kit = useBrowser();
const ALLOW = { serviceWorkers: 'allow', fresh: true };

/** The files that every device caches. */
const CACHED = FILES.filter(file => file !== 'service-worker.js' && !file.startsWith('teacher-texts/'));

// A page may reload under the call.
const ask = (page, question) => page.evaluate(question).catch(() => undefined);
const releaseOn = page => ask(page, () => window.release ?? 1);
const isWaiting = page => ask(page, async () => !!(await navigator.serviceWorker.getRegistration()).waiting);
const workersOf = page => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
const comeBackToTab = page => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

const emptyCache = page =>
  page.evaluate(async () => Promise.all((await caches.keys()).map(name => caches.delete(name))));
const HOLDING_PAGE = '<!doctype html><h1>Back soon</h1>';
const WORKS = 'This page works without the internet.';
const NEEDS = 'This page still needs the internet.';

const untilInstalled = page =>
  expect.poll(() => ask(page, () => navigator.serviceWorker.controller?.state), { timeout: 60_000 }).toBe('activated');

async function install(site, file = 'practice.html') {
  const page = await kit.visit(site.address(file), ALLOW);
  await untilInstalled(page);
  return page;
}

/** Takes the network away. Playwright's offline mode may not reach a worker's own requests, so the host fails too. */
async function goOffline(page, site) {
  await page.context().setOffline(true);
  site.replaceWith('', { status: 503 });
}

/** The files that the page cannot get as they were built. */
async function wrongFiles(page) {
  const sizeOf = async file => (await (await fetch(file).catch(() => null))?.blob())?.size;
  const sizes = await page.evaluate(`Promise.all(${JSON.stringify(CACHED)}.map(${sizeOf}))`);
  return CACHED.filter((file, i) => sizes[i] !== built(file).length);
}

/** Looks for a new release, and gives the state in which its download ends. */
const outcomeOfUpdate = page =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise(changed => installing.addEventListener('statechange', changed));
    return installing.state;
  });

const cachedCount = page =>
  ask(page, async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

/** Whether the worker has noted that the host sends something else. */
const hasSteppedAside = page => ask(page, async () => (await caches.keys()).some(name => name.includes('replaced')));

test.each(['practice.html', 'play.html?game=math-game', 'index.html'])(
  'after one visit to %s, the whole site works offline',
  async first => {
    const site = hostSite(kit.server);
    const page = await install(site, first);
    await goOffline(page, site);
    expect(await wrongFiles(page)).toEqual([]);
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
    await page.getByText(WORKS).waitFor();
  },
);

test('a link with any list is checked and played offline', async () => {
  const site = hostSite(kit.server);
  const page = await install(site, 'play.html?game=math-game');
  await goOffline(page, site);
  await page.goto(site.address('play.html?game=math-quiz&lang=fr&facts=7x8,5/0'));
  await page.getByRole('alert').getByText('ligne 2').waitFor();
  await page.goto(site.address('play.html?game=math-quiz&lang=fr&facts=0.3%2B0.4'));
  await press(page, 'start');
  await enter(page, '0,7');
  await expect.poll(async () => (await sessionOf(page)).attempts).toMatchObject([{ correct: true }]);
});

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

describe('the teacher’s texts', () => {
  const TEXTS = 'teacher-texts/ar.js';
  const languageOf = page => ask(page, () => document.querySelector('nav select').value);
  const cachedTexts = page =>
    ask(page, async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.flatMap(({ url }) => /teacher-texts[^?]+/.exec(url) ?? []);
    });

  async function installInArabic(site) {
    const page = await kit.visit(site.address('board.html'), { ...ALLOW, locale: 'ar' });
    await untilInstalled(page);
    return page;
  }

  test('are cached only in the chosen language, from the first visit on', async () => {
    const site = hostSite(kit.server);
    const page = await installInArabic(site);
    expect(await cachedTexts(page)).toEqual([TEXTS]);
    await page.locator('nav select').selectOption('fr');
    await expect.poll(() => cachedTexts(page)).toEqual([TEXTS, 'teacher-texts/fr.js']);
    await goOffline(page, site);
    await page.goto(site.address('class.html'));
    await expect.poll(() => languageOf(page)).toBe('fr');
    await page.locator('nav select').selectOption('ar');
    await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('ar');
  });

  test('come with a new release, also when a pupil’s page fetches it, and must match their hash', async () => {
    const site = hostSite(kit.server);
    const page = await installInArabic(site);
    await page.goto(site.address('practice.html'));
    site.release(TEXTS, { upload: false });
    expect(await outcomeOfUpdate(page)).toBe('redundant');
    site.release(TEXTS);
    await Promise.all([page.waitForEvent('load'), comeBackToTab(page)]);
    await goOffline(page, site);
    await page.goto(site.address('board.html'));
    await expect.poll(async () => [await languageOf(page), await releaseOn(page)]).toEqual(['ar', 2]);
    expect(await cachedTexts(page)).toEqual([TEXTS]);
  });
});

describe('a new release', () => {
  test('waits for the end of a practice, and then takes over on the same screen', { tags: 'quick' }, async () => {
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
    await tap(page, 'Carry on');
    await expect.poll(async () => (await practiceOf(page))?.attempts).toHaveLength(3);
  });

  test('that another tab takes up leaves a running game alone', async () => {
    const site = hostSite(kit.server);
    const page = await install(site, 'play.html?game=math-game');
    await press(page, 'start');
    site.release('lazy/math-game.js');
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
    expect(await outcomeOfUpdate(page)).toBe('redundant');
    site.release('practice.js');
    await comeBackToTab(page);
    await expect.poll(() => releaseOn(page)).toBe(2);
  });
});

test('offline, the class report reads files whose libraries it has not used before', async () => {
  const site = hostSite(kit.server);
  const page = await install(site, 'class.html');
  await goOffline(page, site);
  await page.reload();
  const [ada, bo] = ['Ada', 'Bo'].map(player => recordOf(bondGame, { id: player, player }, '+'));
  await page.setInputFiles('#files', [
    fileOf(ada),
    { name: 'form.xlsx', mimeType: '', buffer: asXlsx([[writeResultCode([bo])]]) },
  ]);
  await expectStatus(page, '2 games from 2 pupils.');
});

describe('a wrong answer from the host', () => {
  test.each([
    ['a holding page', 'play.html', HOLDING_PAGE],
    ['a holding page', 'manifest.webmanifest', HOLDING_PAGE],
    ['a half-uploaded page', 'play.html', String(built('play.html')).slice(0, -200)],
  ])('%s, sent once for %s, is not cached', async (_, file, wrong) => {
    const site = hostSite(kit.server);
    const wasSent = site.sendOnce(file, wrong);
    const page = await kit.visit(site.address('class.html'), ALLOW);
    await expect.poll(wasSent, { timeout: 60_000 }).toBe(true);
    await expect.poll(() => workersOf(page)).toBe(0);
    await comeBackToTab(page);
    await untilInstalled(page);
    await goOffline(page, site);
    expect(await wrongFiles(page)).toEqual([]);
  });

  test('that the worker of release 7454d75 cached is dropped, even for a page that has not changed', async () => {
    const site = hostSite(kit.server);
    const page = await kit.visit(site.put('news.html', ''), ALLOW);
    const revision = createHash('sha256').update(readFileSync('www/practice/practice.html')).digest('base64');
    await page.evaluate(
      async ([name, query, body]) =>
        (await caches.open(name)).put(`practice.html?${new URLSearchParams(query)}`, new Response(body)),
      [`workbox-precache-v2-${site.address('')}`, { __WB_REVISION__: revision.slice(0, 12) }, HOLDING_PAGE],
    );
    await page.goto(site.address('class.html'));
    await untilInstalled(page);
    await goOffline(page, site);
    expect([await wrongFiles(page), await cachedCount(page)]).toEqual([[], CACHED.length]);
  });

  test('an old page during an update is not cached as the new one', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    await tap(page, 'For grown-ups');
    site.sendOnce('practice.html', site.releasePage('practice.html'));
    expect(await outcomeOfUpdate(page)).toBe('redundant');
    await comeBackToTab(page);
    await tap(page, 'Back');
    await expect.poll(() => releaseOn(page)).toBe(2);
  });

  test('a host may add to each page, and redirect it', async () => {
    const site = hostSite(kit.server);
    site.replaceWith('', { status: 301, headers: { location: 'play' } });
    for (const file of FILES.filter(name => name !== 'play.html')) site.put(file, built(file));
    const page = `${built('play.html')}<p>Hosted by us</p>`;
    kit.server.put(new URL(site.address('play')).pathname, page, { 'content-type': 'text/html' });
    const tab = await install(site);
    await goOffline(tab, site);
    await tab.goto(site.address('play.html?game=math-game'));
    await press(tab, 'start');
    expect(await tab.getByText('Hosted by us').count()).toBe(1);
  });
});

describe('a cache that the browser has emptied', () => {
  test('is filled again at the next visit to any page', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    await emptyCache(page);
    await page.goto(site.address('play.html?game=math-game'));
    await expect.poll(() => cachedCount(page), { timeout: 60_000 }).toBe(CACHED.length);
    await goOffline(page, site);
    expect(await wrongFiles(page)).toEqual([]);
  });

  test('is not said to work without the internet until it is whole, and takes no holding page', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    await tap(page, 'For grown-ups');
    await page.getByText(WORKS).waitFor();
    await tap(page, 'Back');
    site.put('play.html', HOLDING_PAGE);
    await emptyCache(page);
    await tap(page, 'For grown-ups');
    await expect.poll(() => cachedCount(page), { timeout: 60_000 }).toBeGreaterThan(10);
    await page.getByText(NEEDS).waitFor();
    site.upload();
    await expect.poll(() => comeBackToTab(page).then(() => page.getByText(WORKS).count()), { timeout: 60_000 }).toBe(1);
    await goOffline(page, site);
    expect(await wrongFiles(page)).toEqual([]);
  });
});

describe('a host that answers every path', () => {
  const NEW_SITE = '<!doctype html><link rel="stylesheet" href="index.css"><h1>New site</h1>';

  test.each([
    ['a page', site => site.replaceWith(NEW_SITE)],
    [
      'a redirect',
      site => site.replaceWith('', { status: 302, headers: { location: site.put('new.html', NEW_SITE) } }),
    ],
  ])('with %s shows what has replaced the site', async (_, replace) => {
    const site = hostSite(kit.server);
    const page = await install(site);
    replace(site);
    site.put('new.html', NEW_SITE);
    site.put('index.css', 'h1 { order: 7 }');
    await page.reload();
    await expect.poll(() => hasSteppedAside(page)).toBe(true);
    for (const file of ['', 'practice.html']) {
      await page.goto(site.address(file));
      expect(await page.locator('h1').evaluate(h1 => [h1.textContent, getComputedStyle(h1).order])).toEqual([
        'New site',
        '7',
      ]);
    }
  });

  test('with a holding page stops no open page, and costs no device its offline copy', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    site.replaceWith(HOLDING_PAGE);
    await comeBackToTab(page);
    await expect.poll(() => hasSteppedAside(page)).toBe(true);
    expect(await wrongFiles(page)).toEqual([]);
    await goOffline(page, site);
    await page.reload();
    await addChild(page, 'Zoë');
    site.upload();
    await page.context().setOffline(false);
    // Playwright gives the page its network before the worker, so the check that this event starts may have failed.
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(() => hasSteppedAside(page)).toBe(false);
  });
});

test('the board runs offline in another language, with its lessons', async () => {
  const site = hostSite(kit.server);
  const page = await install(site, 'board.html');
  await goOffline(page, site);
  await page.goto(site.address('board.html?facts=7x8&lang=de'));
  for (const name of ['start', 'show-how']) await press(page, name);
  await part(page, 'picture').waitFor();
  expect(await textOf(page, 'title')).toBe('Rechenweg');
});

describe('the worker', () => {
  test('keeps and answers for no other file, even in its own folder', async () => {
    const site = hostSite(kit.server);
    const page = await install(site);
    for (const address of [site.put('news.html', 'News'), kit.server.put('/index.html', 'School')]) {
      expect((await page.goto(address)).fromServiceWorker()).toBe(false);
    }
    await expect
      .poll(async () => [await cachedCount(page), await page.evaluate(() => navigator.serviceWorker.controller)])
      .toEqual([CACHED.length, null]);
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
