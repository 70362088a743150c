import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { answerProblem, press, sessionOf } from '../../test/support/play';
import { addChild, answerSome, PRACTICE, storedBy, tap, tileNames } from '../../test/support/practice';
import { giveName } from '../../test/support/pupil';
import { buttonNamed, useDownloads } from '../../test/support/site';

const kit = useBrowser();
const download = useDownloads();
const SAMPLE = readFileSync('test/fixtures/practice-progress-v1.json', 'utf8');
const SAFARI = 'Safari may erase progress after a week without a visit';

const newDevice = options => kit.visit(PRACTICE, { clock: true, fresh: true, ...options });
const messageOn = async page => (await page.getByRole('status').first().innerText()).replace(/[\u2068\u2069]/g, '');
const knownOn = async page => Number(/Known: (\d+)/.exec(await page.locator('.map').innerText())[1]);

async function openFile(page, bytes, name = 'saved.json') {
  await page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
  await page.locator('.message:not(:empty), #question').waitFor();
}

async function practise(page, count, button = 'Today’s practice') {
  await tap(page, button);
  await answerSome(page, count);
  await tap(page, 'Back');
}

async function withPractice(count = 6) {
  const page = await newDevice();
  await addChild(page, 'Zoë');
  await practise(page, count);
  return page;
}

async function saved(page) {
  await tap(page, 'For grown-ups');
  return download(page, buttonNamed(page, 'Save progress to a file'));
}

function fillStorage() {
  for (let size = 1 << 22, n = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler ${n++}`, `"${'0'.repeat(size)}"`);
    } catch {
      size >>= 1;
    }
  }
}

function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Blocked', 'SecurityError');
    },
  });
}

describe('the file', () => {
  test('carries everything to another device, even a practice in mid-game', async () => {
    const page = await withPractice();
    const file = await saved(page);
    expect(file.name).toBe('Zoë-progress-2026-03-02.json');
    const other = await newDevice();
    await openFile(other, file.bytes);
    expect(await messageOn(other)).toBe('Now on this device: Zoë');
    expect(await storedBy(other)).toEqual(await storedBy(page));
    await tap(other, 'Zoë');
    await tap(other, 'Today’s practice');
    expect((await sessionOf(other)).attempts).toHaveLength(6);
  });

  test('joins the work of two devices, and an old copy undoes nothing', async () => {
    const home = await withPractice();
    const old = await saved(home);
    await tap(home, 'Back');
    await practise(home, 4);
    const school = await newDevice();
    await openFile(school, old.bytes);
    await school.clock.runFor(60_000);
    await tap(school, 'Zoë');
    await practise(school, 3, 'Dividing by 9');
    for (const { bytes } of [await saved(school), old]) {
      await tap(home, 'For grown-ups');
      await openFile(home, bytes);
    }
    await tap(home, 'Zoë');
    expect(await knownOn(home)).toBe(13);
    expect((await storedBy(home))['math-game-child:zoë'].log.map(row => row[1])).toEqual([10, 3]);
  });

  test.each([
    ['Yes', ['Zoë']],
    ['No', ['Zoë', 'Zoë 2']],
  ])('asks whether a namesake is the same child, and asks only once: %s', async (answer, names) => {
    const { bytes } = await saved(await withPractice());
    const page = await withPractice(2);
    await tap(page, 'For grown-ups');
    await openFile(page, bytes);
    await tap(page, new RegExp(`^${answer}$`));
    await tap(page, 'For grown-ups');
    await openFile(page, bytes);
    expect(await tileNames(page)).toEqual(names);
    await tap(page, new RegExp(`^${names.at(-1)}$`));
    expect(await knownOn(page)).toBe(6);
  });

  test('holds thirty children', async () => {
    const [one] = JSON.parse(SAMPLE).children;
    const children = Array.from({ length: 30 }, (_, n) =>
      JSON.parse(JSON.stringify({ ...one, child: { ...one.child, id: `${n}` } }).replaceAll('Zoë', `Child ${n + 1}`)),
    );
    const page = await newDevice();
    await openFile(page, JSON.stringify({ ...JSON.parse(SAMPLE), children }));
    expect(await tileNames(page)).toEqual(children.map(({ child }) => child.name));
    expect(JSON.parse((await saved(page)).bytes).children).toHaveLength(30);
  });

  test.each([
    ['as it was saved', SAMPLE],
    ['with a byte order mark and Windows line ends', `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ])('of version 1 opens whole %s', async (_, bytes) => {
    const page = await newDevice();
    await openFile(page, bytes);
    expect(JSON.parse((await saved(page)).bytes)).toEqual(JSON.parse(SAMPLE));
  });

  test.each(
    [
      ['is not a file of saved progress.', readFileSync('test/fixtures/session-v1-math-quiz.json')],
      ['is not a file of saved progress.', ''],
      ['is damaged. Nothing was changed.', SAMPLE.slice(0, 500)],
      ['is damaged. Nothing was changed.', SAMPLE.replace('"log": [', '"log": [null, ')],
      [
        'is from a newer version. Connect to the internet, reload this page and try again.',
        SAMPLE.replace('"version": 1', '"version": 2'),
      ],
      ['is larger than 20 MB.', ' '.repeat(20_000_001)],
    ].map(([message, bytes]) => ({ message, bytes })),
  )('that $message is refused', async ({ message, bytes }) => {
    const page = await newDevice();
    await openFile(page, bytes);
    expect([await messageOn(page), await storedBy(page)]).toEqual([`saved.json ${message}`, {}]);
  });
});

test('erasing asks first, removes that child and no other, and can be undone after a reload', async () => {
  const page = await newDevice();
  await addChild(page, 'Sam');
  await practise(page, 2);
  const ofSam = await storedBy(page);
  await page.goBack();
  await addChild(page, 'Zoë');
  await practise(page, 4);
  const ofBoth = await storedBy(page);
  for (const name of ['For grown-ups', 'Erase', 'Cancel', 'Erase']) await tap(page, name);
  expect(await storedBy(page)).toEqual(ofBoth);
  await tap(page, 'Erase');
  expect([await tileNames(page), await storedBy(page)]).toEqual([['Sam'], ofSam]);
  await expect.poll(() => page.evaluate(() => history.state.place.depth)).toBe(0);
  await page.reload();
  await tap(page, 'Undo');
  expect([await storedBy(page), await buttonNamed(page, 'Undo').count()]).toEqual([ofBoth, 0]);
});

test('what a child learnt from a teacher’s link is on their map', async () => {
  const page = await kit.visit('/site/play.html?game=math-quiz&facts=7x8&questions=1&remember&ask-name', {
    fresh: true,
  });
  await giveName(page, 'zoë');
  await press(page, 'start');
  await answerProblem(page);
  await page.goto(kit.server.origin + PRACTICE);
  await giveName(page, 'Zoë');
  await tap(page, 'Yes');
  expect(await knownOn(page)).toBe(1);
});

test('Safari’s erasing is told on the child’s screen there, and to grown-ups everywhere', async () => {
  const page = await withPractice(1);
  expect(await page.getByText(SAFARI).count()).toBe(0);
  await tap(page, 'For grown-ups');
  expect(await page.getByText(SAFARI).count()).toBe(1);
  await page.evaluate(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  await tap(page, 'Back');
  expect(await page.getByText(SAFARI).count()).toBe(1);
  expect((await download(page, buttonNamed(page, 'Save progress to a file'))).name).toMatch(/^Zoë/);
});

describe('storage', () => {
  test('that is full gives up results that the teacher has', async () => {
    const page = await newDevice();
    const [one] = JSON.parse(SAMPLE).children;
    const [result] = one.results;
    const copy = n => ({
      ...result,
      savedAt: result.savedAt + n,
      handedIn: n > 0,
      session: { ...result.session, head: { ...result.session.head, id: `${n}` } },
    });
    await openFile(
      page,
      JSON.stringify({
        ...JSON.parse(SAMPLE),
        children: [{ ...one, results: Array.from({ length: 40 }, (_, n) => copy(n)) }],
      }),
    );
    await page.evaluate(fillStorage);
    await tap(page, 'Zoë');
    await practise(page, 2);
    const has = n => page.evaluate(key => key in localStorage, `math-game-result:zoë:${n}`);
    expect([await has(0), await has(1), await has(39), await page.getByRole('alert').innerText()]).toEqual([
      true,
      false,
      true,
      '',
    ]);
  });

  test.each([
    ['full', fillStorage],
    ['blocked', blockStorage],
  ])('that is %s is said at once, and the work can still be saved', async (_, spoil) => {
    const page = await kit.visit('about:blank');
    await page.addInitScript(spoil);
    await page.goto(kit.server.origin + PRACTICE);
    await addChild(page, 'Zoë');
    await practise(page, 5);
    expect(await page.getByRole('alert').innerText()).toContain('This device cannot keep your work.');
    const { bytes } = await download(page, buttonNamed(page, 'Save progress to a file'));
    const [{ memory, results, child }] = JSON.parse(bytes).children;
    expect([Object.keys(memory.facts).length, results.length, child.log[0][1]]).toEqual([5, 1, 5]);
  });

  test('from a later release is left alone', async () => {
    const page = await newDevice();
    const later = { format: 'math-game-child', version: 2, name: 'Zoë' };
    await page.evaluate(text => localStorage.setItem('math-game-child:zoë', text), JSON.stringify(later));
    await page.reload();
    await page.getByText('damaged or from a newer version').waitFor();
    await giveName(page, 'Zoë');
    expect(await storedBy(page)).toEqual({ 'math-game-child:zoë': later });
  });
});
