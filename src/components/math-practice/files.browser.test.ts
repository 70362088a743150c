import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerProblem, press } from '../../../test/support/play';
import {
  addChild,
  answerOne,
  begin,
  rememberedBy,
  sessionOf,
  knownOn,
  messageOn,
  openChild,
  openFile,
  pickAnimal,
  PRACTICE,
  practise,
  tap,
  tileNames,
} from '../../../test/support/practice';
import { giveName } from '../../../test/support/pupil';
import { buttonNamed, useDownloads } from '../../../test/support/site';
import { NOTHING_STORED, storedBy, untilStored } from '../../../test/support/stored';
import { gardenOf } from '../../engine/practice/garden';

const kit = useBrowser();
const download = useDownloads();
const SAMPLE = readFileSync('test/fixtures/practice-progress-v1.json', 'utf8');
const SAFARI = 'Safari may erase progress after a week without a visit';

const newDevice = options => kit.visit(PRACTICE, { clock: true, ...options });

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

describe('the file', () => {
  test('carries everything to another device, even a practice in mid-game', async () => {
    const page = await withPractice();
    const file = await saved(page);
    expect(file.name).toBe('Zoë-progress-2026-03-02.json');
    const other = await newDevice();
    await openFile(other, file.bytes);
    expect(await messageOn(other)).toBe('Now on this device: Zoë\nResults added: 1\nAnswers added: 6');
    expect(await storedBy(other)).toEqual(await untilStored(page, 6));
    await openChild(other, 'Zoë');
    await tap(other, 'Carry on');
    await expect.poll(async () => (await sessionOf(other))?.attempts).toHaveLength(6);
  });

  test('joins the work of two devices, and an old copy undoes nothing', async () => {
    const home = await withPractice();
    const old = await saved(home);
    await tap(home, 'Back');
    await practise(home, 4);
    const school = await newDevice();
    await openFile(school, old.bytes);
    await school.clock.runFor(60_000);
    await openChild(school, 'Zoë');
    await practise(school, 3, 'Dividing by 9');
    for (const { bytes } of [await saved(school), old]) {
      await tap(home, 'For grown-ups');
      await openFile(home, bytes);
    }
    expect(await rememberedBy(home)).toEqual(expect.arrayContaining(await rememberedBy(school)));
    expect((await storedBy(home)).log.map(row => row[1])).toEqual([10, 3]);
  });

  test('keeps every answer of a practice that was carried on on both devices, and both say the same', async () => {
    const home = await withPractice(12);
    const school = await newDevice();
    await openFile(school, (await saved(home)).bytes);
    await tap(home, 'Back');
    await practise(home, 18);
    await openChild(school, 'Zoë');
    await begin(school);
    for (let turn = 0; turn < 17; turn++) await answerOne(school, () => ({ right: true, ms: 1000 }));
    await tap(school, 'Back');
    const files = [await saved(school), await saved(home)];
    for (const [device, added] of [
      [home, 17],
      [school, 18],
    ]) {
      await openFile(device, files.shift().bytes);
      expect(await messageOn(device)).toContain(`Results added: 1\nAnswers added: ${added}`);
      await untilStored(device, 47);
      await openChild(device, 'Zoë');
      const known = await knownOn(device);
      await tap(device, 'For grown-ups');
      expect(await device.locator('.weeks').innerText()).toMatch(new RegExp(`Known: ${known}\\s[^]*47 of 47 right`));
    }
    expect(await rememberedBy(home)).toEqual(await rememberedBy(school));
    await openFile(home, (await download(school, buttonNamed(school, 'Save progress to a file'))).bytes);
    expect(await messageOn(home)).toContain('Results added: 0\nAnswers added: 0');
  });

  test('does not bring back a result that was erased, and takes the erasing to the other device', async () => {
    const page = await withPractice();
    const old = await saved(page);
    for (const name of ['Back', 'Hand in', 'Erase', 'Erase']) await tap(page, name);
    const later = await saved(page);
    await openFile(page, old.bytes);
    expect([await messageOn(page), (await storedBy(page)).results]).toEqual([
      expect.stringContaining('Results added: 0'),
      [],
    ]);
    const other = await newDevice();
    await openFile(other, old.bytes);
    await tap(other, 'For grown-ups');
    await openFile(other, later.bytes);
    expect(await messageOn(other)).toContain('Results removed, because they were erased in the other copy: 1.');
  });

  test.each([
    ['Yes', ['Zoë']],
    ['No', []],
  ])('asks before it brings back a child who was erased: %s', async (answer, names) => {
    const page = await withPractice();
    const { bytes } = await saved(page);
    for (const name of ['Erase', 'Erase']) await tap(page, name);
    await openFile(page, bytes);
    expect(await page.locator('#question').innerText()).toContain('was erased from this device. Bring them back?');
    await tap(page, new RegExp(`^${answer}$`));
    await page.locator('.footer').waitFor();
    expect(await tileNames(page)).toEqual(names);
  });

  test.each([
    ['Yes', ['Zoë']],
    ['No', ['Zoë', 'Zoë 2']],
  ])('asks whether a namesake is the same child, and asks only once: %s', async (answer, names) => {
    const first = await withPractice();
    const { bytes } = await saved(first);
    const page = await withPractice(2);
    await tap(page, 'For grown-ups');
    await openFile(page, bytes);
    await tap(page, new RegExp(`^${answer}$`));
    await tap(page, 'For grown-ups');
    await openFile(page, bytes);
    expect(await tileNames(page)).toEqual(names);
    expect(await rememberedBy(page, names.at(-1).toLowerCase())).toEqual(
      expect.arrayContaining(await rememberedBy(first)),
    );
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
    // Its quizzes gain the defaults of the settings that came after it.
    const withDefaults = (key, value) =>
      key === 'settings' ? { answers: 'type', order: 'shuffled', slowAfter: 6, topics: null, ...value } : value;
    const expected = JSON.parse(SAMPLE, withDefaults);
    // Its child gains an animal, and the garden that their memory has earned.
    const [{ child, memory }] = expected.children;
    Object.assign(child, { animal: ['mouse', false, 0], garden: gardenOf(memory) });
    expect(JSON.parse((await saved(page)).bytes)).toEqual(expected);
  });

  test.each(
    [
      ['is not a file of saved progress.', readFileSync('test/fixtures/session-v1-math-quiz.json')],
      ['is not a file of saved progress.', ''],
      ['is damaged. Nothing was changed.', SAMPLE.slice(0, 500)],
      ['is damaged. Nothing was changed.', Buffer.from(SAMPLE, 'latin1')],
      ['is damaged. Nothing was changed.', SAMPLE.replace('"log": [', '"log": [null, ')],
      [
        'is from a newer version. Connect to the internet, reload this page and try again.',
        SAMPLE.replace('"version": 1', '"version": 2'),
      ],
    ].map(([message, bytes]) => ({ message, bytes })),
  )('that $message is refused', async ({ message, bytes }) => {
    const page = await newDevice();
    await openFile(page, bytes);
    expect([await messageOn(page), await storedBy(page)]).toEqual([`saved.json ${message}`, NOTHING_STORED]);
  });

  test('that is too large is refused before it is read', async () => {
    const page = await newDevice();
    await page.evaluate(() => Object.defineProperty(File.prototype, 'size', { value: 250_000_001 }));
    await openFile(page, SAMPLE);
    expect([await messageOn(page), await storedBy(page)]).toEqual([
      'saved.json is larger than 250 MB.',
      NOTHING_STORED,
    ]);
  });
});

test('erasing asks first, removes that child and no other, and can be undone after a reload', async () => {
  const page = await newDevice();
  await addChild(page, 'Sam');
  await practise(page, 2);
  const ofSam = await untilStored(page, 2);
  await page.goBack();
  await addChild(page, 'Zoë');
  await practise(page, 4);
  const ofBoth = await untilStored(page, 6);
  for (const name of ['For grown-ups', 'Erase', 'Cancel', 'Erase']) await tap(page, name);
  expect(await storedBy(page)).toEqual(ofBoth);
  await tap(page, 'Erase');
  await buttonNamed(page, 'Undo').waitFor();
  expect([await tileNames(page), await storedBy(page)]).toEqual([['Sam'], ofSam]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('zoë');
  await expect.poll(() => page.evaluate(() => history.state.place.depth)).toBe(0);
  await page.reload();
  await tap(page, 'Undo');
  await buttonNamed(page, 'Zoë').waitFor();
  expect([await storedBy(page), await buttonNamed(page, 'Undo').count()]).toEqual([ofBoth, 0]);
});

test('what a child learnt from a teacher’s link is on their map', async () => {
  const page = await kit.visit('/site/play.html?game=math-quiz&facts=7x8&questions=1&remember&ask-name');
  await giveName(page, 'zoë');
  await press(page, 'start');
  await answerProblem(page);
  await page.goto(kit.server.origin + PRACTICE);
  await giveName(page, 'Zoë');
  await tap(page, 'Yes');
  await pickAnimal(page);
  await tap(page, 'My facts');
  await page
    .getByRole('cell', { name: /7 times 8.*Still learning/ })
    .first()
    .waitFor();
});

test('Safari’s erasing is told on the child’s screen there, and to grown-ups everywhere', async () => {
  const page = await withPractice(1);
  expect(await page.getByText(SAFARI).count()).toBe(0);
  await tap(page, 'For grown-ups');
  await page.getByText(SAFARI).waitFor();
  await page.evaluate(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));
  await tap(page, 'Back');
  expect(await page.getByText(SAFARI).count()).toBe(1);
  expect((await download(page, buttonNamed(page, 'Save progress to a file'))).name).toMatch(/^Zoë/);
});
