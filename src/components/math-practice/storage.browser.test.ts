import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../../../scripts/chromium.js';
import { findResultCodes } from '../../engine';
import { factIdOf } from '../../engine/questions/fact-set';
import { useBrowser } from '../../../test/support/browser';
import { part, setHidden } from '../../../test/support/play';
import {
  addChild,
  answerSome,
  rememberedBy,
  sessionOf,
  tapTopic,
  untilHome,
  openChild,
  openFile,
  pickAnimal,
  PRACTICE,
  practise,
  tap,
  tileNames,
} from '../../../test/support/practice';
import { localRecordsOf, practiceAt, progressFile, savedChild } from '../../../test/support/practice-history';
import { copiedText, giveName } from '../../../test/support/pupil';
import { buttonNamed, useDownloads } from '../../../test/support/site';
import {
  answersIn,
  clearSiteData,
  fillDatabase,
  spoilDatabase,
  storedBy,
  untilStored,
} from '../../../test/support/stored';

const kit = useBrowser();
const download = useDownloads();
const NOT_KEPT = 'This device cannot keep your work.';
const NOT_OPENED = 'The work saved on this device would not open.';

/** Monday, Wednesday and Friday of the 12 weeks before the test clock's Monday, 2 March 2026, with 30 answers each. */
const TERM = Array.from({ length: 36 }, (_, n) =>
  practiceAt(Date.UTC(2025, 11, 8 + 7 * Math.floor(n / 3) + 2 * (n % 3), 12), '++++-+++~+'.repeat(3)),
);

const newDevice = () => kit.visit(PRACTICE, { clock: true });
const noticeOn = page => page.locator('.notices').innerText();
const idsOf = results => results.map(({ session }) => session.head.id).sort();
const idsIn = text => findResultCodes(text).flatMap(({ sessions }) => sessions.value.map(({ id }) => id));
const storeLocally = (page, records) => page.evaluate(all => void Object.assign(localStorage, all), records);

async function savedChildOn(page, button = 'Save progress to a file') {
  const { bytes } = await download(page, buttonNamed(page, button));
  return JSON.parse(bytes).children[0];
}

async function withTerm() {
  const page = await newDevice();
  await openFile(page, progressFile(savedChild(TERM)));
  return page;
}

describe('a term’s practice that is not handed in', () => {
  test('outlasts a holiday and a wrong clock, and goes as one text', async () => {
    const page = await withTerm();
    for (const day of ['2026-09-07', '2027-09-07', '2001-01-01', '2026-09-08']) {
      await page.clock.setSystemTime(new Date(day));
      await page.reload();
      await openChild(page, 'Zoë');
    }
    await tap(page, 'Hand in');
    expect(idsIn(await copiedText(page)).sort()).toEqual(idsOf(TERM));
    expect(await page.locator('.qr').count()).toBe(0);
  });

  test('goes week by week, the oldest first, each in a few QR codes', async () => {
    const page = await withTerm();
    await openChild(page, 'Zoë');
    await tap(page, 'Hand in');
    await tap(page, 'Week by week');
    expect(await page.locator('.who').innerText()).toMatch(/Dec 8\s–\s14, 2025/);
    for (let week = 0; week < 12; week++) {
      await page.locator('.qr').waitFor();
      expect(idsIn(await copiedText(page)).sort()).toEqual(idsOf(TERM.slice(3 * week, 3 * week + 3)));
      await tap(page, 'My teacher has it');
      await tap(page, week < 11 ? 'Next week' : 'Next pupil');
    }
    const handedIn = async () => (await storedBy(page)).results.filter(result => result.handedIn);
    await expect.poll(handedIn).toHaveLength(36);
  });
});

test('a browser that is killed in mid-practice keeps every answer and every fact', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'math-profile-'));
  const launch = async () => {
    const context = await chromium.launchPersistentContext(folder, { ...launchOptions(), serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.goto(kit.server.origin + PRACTICE);
    return page;
  };
  const page = await launch();
  await addChild(page, 'Zoë');
  await tapTopic(page, '7 times table');
  await answerSome(page, 20);
  const { memories } = await untilStored(page, 20);
  const devtools = await page.context().newCDPSession(page);
  void devtools.send('Browser.crash').catch(() => undefined);
  await page.context().waitForEvent('close');

  const again = await launch();
  onTestFinished(() =>
    again
      .context()
      .close()
      .then(() => rmSync(folder, { recursive: true, force: true })),
  );
  await openChild(again, 'Zoë');
  await tap(again, 'For grown-ups');
  const { results, memory } = await savedChildOn(again);
  expect([answersIn(results), memory.facts]).toEqual([20, memories[0].facts]);
});

test('facts that localStorage has lost come back from the database', async () => {
  const page = await newDevice();
  await addChild(page, 'Zoë');
  await practise(page, 2);
  const earlier = await page.evaluate(() => ({ ...localStorage }));
  await practise(page, 4);
  await untilStored(page, 6);
  const remembered = await rememberedBy(page);
  await storeLocally(page, earlier);
  await page.reload();
  await untilHome(page);
  expect(await rememberedBy(page)).toEqual(remembered);
});

test('persistent storage is asked for after a child’s first result, and not in mid-game', async () => {
  const page = await newDevice();
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)));
  await addChild(page, 'Zoë');
  await tap(page, 'Today’s practice');
  await answerSome(page, 2);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await tap(page, 'Back');
  await practise(page, 1);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

describe('what release 7454d75 stored', () => {
  test('moves to the database whole, however old it is', async () => {
    const page = await newDevice();
    const saved = savedChild(TERM);
    await storeLocally(page, localRecordsOf(saved));
    await page.reload();
    await openChild(page, 'Zoë');
    await tap(page, 'For grown-ups');
    expect(await savedChildOn(page)).toMatchObject(saved);
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/result|child/);
  });

  test('carries on the practice that a class link began', async () => {
    const page = await newDevice();
    const about = { end: false, activity: 'practice=times-6,divide-6' };
    await storeLocally(page, localRecordsOf(savedChild([practiceAt(Date.UTC(2026, 2, 2, 9, 30), '+-++', about)])));
    await page.reload();
    await openChild(page, 'Zoë');
    await tap(page, 'Carry on');
    expect(await answerSome(page, 3)).toEqual(Array(3).fill(expect.stringMatching(/^6 × |[×÷] 6 =/)));
    expect((await untilStored(page, 7)).results).toMatchObject([
      { session: { head: { assignedTopics: 'divide-6,times-6' } } },
    ]);
  });

  test('is joined by what a tab of that release writes afterwards', async () => {
    const page = await withTerm();
    const old = await page.context().newPage();
    await old.goto(`${kit.server.origin}/site/LICENSES.txt`);
    const began = Date.UTC(2026, 2, 2, 9);
    for (const marks of ['++', '++-+']) {
      await storeLocally(old, localRecordsOf(savedChild([practiceAt(began, marks, { end: false })])));
      const { results, log } = await untilStored(page, 36 * 30 + marks.length);
      expect([results.length, log.length]).toEqual([37, 37]);
    }
    // That tab stops its game if the records go.
    expect(await old.evaluate(() => Object.keys(localStorage).join())).toMatch(/result.*child|child.*result/);
  });
});

describe('storage', () => {
  test('that is full gives up the older results that the teacher has, and no others', async () => {
    const page = await newDevice();
    const results = TERM.map((result, n) => ({ ...result, handedIn: n >= 4 }));
    await openFile(page, progressFile(savedChild(results)));
    await page.evaluate(fillDatabase, 36);
    await openChild(page, 'Zoë');
    await practise(page, 2);
    const stored = await untilStored(page, 20 * 30 + 2);
    expect(idsOf(stored.results)).toEqual(expect.arrayContaining(idsOf([...TERM.slice(0, 4), ...TERM.slice(20)])));
    expect([stored.log.length, await noticeOn(page)]).toEqual([37, '']);
  });

  function blockStorage() {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  }

  test.each([
    ['full', fillDatabase],
    ['blocked', blockStorage],
  ])('that is %s is said at once, and the work can still be saved', async (_, spoil) => {
    const page = await kit.visit('about:blank');
    await page.addInitScript(spoil);
    await page.goto(kit.server.origin + PRACTICE);
    await addChild(page, 'Zoë');
    await expect.poll(() => noticeOn(page)).toContain(NOT_KEPT);
    await practise(page, 5, '7 times table');
    const { memory, results, child } = await savedChildOn(page, 'Save file');
    expect([Object.keys(memory.facts).length, results.length, child.log[0][1]]).toEqual([5, 1, 5]);
  });

  test.each([
    ['will not open', false],
    ['never answers', true],
  ])('that %s says so, and what is played meanwhile joins the rest later', async (_, hangs) => {
    const page = await withTerm();
    const broken = await page.context().newPage();
    await page.close();
    await broken.addInitScript(spoilDatabase, hangs);
    await broken.goto(kit.server.origin + PRACTICE);
    const pressAndWait = async (press, locator) => {
      await press();
      await expect.poll(() => broken.clock.runFor(5000).then(() => locator.count())).toBe(1);
    };
    await pressAndWait(() => undefined, broken.getByText(NOT_OPENED));
    await pressAndWait(() => giveName(broken, 'Zoë'), part(broken, 'animal').first());
    await pickAnimal(broken);
    await practise(broken, 3);
    const later = await broken.context().newPage();
    await broken.goto('about:blank');
    await later.goto(kit.server.origin + PRACTICE);
    expect((await untilStored(later, 36 * 30 + 3)).children).toEqual([
      {
        id: 'Zoë',
        name: 'Zoë',
        start: 'bonds-10',
        animal: ['cat', true, expect.any(Number)],
        garden: expect.any(Object),
      },
    ]);
  });

  test('that is cleared in mid-practice says so, goes on, and still has all of that child’s work', async () => {
    const page = await withTerm();
    await openChild(page, 'Zoë');
    await tapTopic(page, '7 times table');
    await answerSome(page, 3);
    await untilStored(page, 36 * 30 + 3);
    await page.evaluate(clearSiteData);
    await answerSome(page, 2);
    await expect.poll(() => noticeOn(page)).toContain('The browser has erased this device’s saved work.');
    const { results, memory } = await savedChildOn(page, 'Save file');
    const asked = new Set((await sessionOf(page)).attempts.map(factIdOf));
    expect([answersIn(results), new Set(Object.keys(memory.facts))]).toEqual([36 * 30 + 5, asked]);
    await untilStored(page, 36 * 30 + 5);
    await page.goto(`${page.url()}?again`);
    await expect.poll(() => tileNames(page)).toEqual(['Zoë']);
  });

  test('from a later release is left alone', async () => {
    const page = await newDevice();
    const later = { 'math-game-child:zoë': JSON.stringify({ format: 'math-game-child', version: 2, name: 'Zoë' }) };
    await storeLocally(page, later);
    await page.reload();
    await page.getByText('damaged or from a newer version').waitFor();
    await setHidden(page, true);
    await addChild(page, 'Zoë');
    await expect.poll(async () => (await storedBy(page)).children).toHaveLength(1);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(later);
  });
});
