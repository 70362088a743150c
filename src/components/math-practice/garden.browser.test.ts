import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { DAY, memoryWith, MONDAY } from '../../../test/support/path';
import { part, textOf } from '../../../test/support/play';
import {
  addChild,
  answerOne,
  answerSome,
  begin,
  call,
  enter,
  gardenOn,
  LAZY_MODULE,
  openChild,
  openFile,
  pickAnimal,
  playThrough,
  tap,
  tileAnimals,
  untilHome,
} from '../../../test/support/practice';
import { localRecordsOf, progressFile, savedChild } from '../../../test/support/practice-history';
import { buttonNamed, useDownloads } from '../../../test/support/site';
import { storedBy, untilStored } from '../../../test/support/stored';
import { giveVoices } from '../../../test/support/voices';

const kit = useBrowser();
const download = useDownloads();

const HEAD = `${LAZY_MODULE}<script type="module" src="/dist/lazy/locales/de.js"></script><style>body { margin: 0 }</style>`;
const open = (attributes = '', content = '', options = {}) =>
  kit.open(`<math-practice ${attributes}>${content}</math-practice>`, { head: HEAD, clock: true, ...options });
const set = (page, props) =>
  page.locator('math-practice').evaluate((element, all) => void Object.assign(element, all), props);
const miss = () => ({ right: false });
const isTable = ({ topic }) => topic.id.startsWith('times-') && topic.byHeart;
const knowingTables = (box, since) => ({ ...savedChild([]), memory: memoryWith(isTable, box, since) });

async function withOldRecords(attributes, ...children) {
  const page = await open(attributes);
  await page.evaluate(all => void Object.assign(localStorage, ...all), children.map(localRecordsOf));
  await page.reload();
  return page;
}

describe('the garden', () => {
  test('grows in a first practice, whose end shows what grew', { tags: 'quick' }, async () => {
    const page = await open('player="Zoë" topics="bonds-10"');
    expect(await gardenOn(page)).toEqual({});
    await begin(page);
    await playThrough(page);
    expect(await textOf(page, 'section-title')).toBe('Look what grew!');
    expect(await part(page, 'grown').first().ariaSnapshot()).toContain('Number bonds to 10 Growing: 6 of 10');
    const garden = await gardenOn(page);
    await tap(page, 'Next');
    await untilHome(page);
    expect(await gardenOn(page)).toEqual(garden);
    await begin(page);
    await playThrough(page);
    expect([await textOf(page, 'section-title'), await part(page, 'grown').count()]).toEqual([
      'You watered your plants.',
      0,
    ]);
  });

  test('of an earlier release’s child outlasts misses, other settings, another clock and a reload', async () => {
    const page = await withOldRecords('player="Zoë" topics="times-7"', knowingTables(2));
    const garden = await gardenOn(page);
    expect(garden['times-7']).toBe(10);
    await begin(page);
    for (let turn = 0; turn < 5; turn++) await answerOne(page, miss);
    await untilStored(page, 5);
    await page.clock.setSystemTime(new Date('2001-01-01'));
    await page.reload();
    await untilHome(page);
    await set(page, { topics: null, year: 1 });
    expect(await gardenOn(page)).toEqual(garden);
  });

  test('that has been seen outlasts the memory, which another game may erase', async () => {
    const page = await withOldRecords('player="Zoë"', knowingTables(2));
    const garden = await gardenOn(page);
    await expect.poll(async () => (await storedBy(page)).children[0]?.garden).toEqual(garden);
    await page.evaluate(() => localStorage.removeItem('math-game-memory:zoë'));
    await page.reload();
    expect(await gardenOn(page)).toEqual(garden);
  });

  test.each([
    ['known, then missed', 0],
    ['missed, then known', 1],
  ])('is the same from two files in the order %s', async (_, first) => {
    const copies = [knowingTables(3), knowingTables(0, MONDAY - DAY)];
    const page = await withOldRecords('', copies[first]);
    await tap(page, 'For grown-ups');
    await openFile(page, progressFile(copies[1 - first]));
    await openChild(page, 'Zoë');
    expect((await gardenOn(page))['times-7']).toBe(11);
  });
});

describe('animals', () => {
  test('a new child picks one that is free, and can change it', async () => {
    const page = await open();
    await addChild(page, 'Zoë', 'Fox');
    await tap(page, /^Not/);
    await addChild(page, 'Sam', 'Frog');
    await tap(page, 'Change my animal: Frog');
    expect([await part(page, 'animal').count(), await buttonNamed(page, 'Fox').count()]).toEqual([15, 0]);
    await pickAnimal(page, 'Panda');
    await expect.poll(async () => (await storedBy(page)).children[0].animal[0]).toBe('panda');
    await page.reload();
    await expect.poll(() => tileAnimals(page)).toEqual(['Panda', 'Fox']);
  });

  test('the children of an earlier release each have their own at once, and keep it', async () => {
    const page = await withOldRecords('', ...[...'ABCDEFGHIJKLMNOP'].map(name => savedChild([], name)));
    await part(page, 'name').first().waitFor();
    const animals = await tileAnimals(page);
    expect(new Set(animals).size).toBe(16);
    await addChild(page, 'Zoë');
    await tap(page, /^Not/);
    expect((await tileAnimals(page)).slice(0, 16)).toEqual(animals);
  });

  test('a pick outlasts a new name and a file, and a child who was given the same one gets another', async () => {
    const page = await open();
    await addChild(page, 'Zoe', 'Fox');
    await tap(page, 'For grown-ups');
    await tap(page, 'Change the name');
    await part(page, 'name-field').fill('Zoë');
    await part(page, 'name-field').press('Enter');
    const { bytes } = await download(page, buttonNamed(page, 'Save progress to a file'));
    const sam = savedChild([], 'Sam');
    kit.server.moveToNewOrigin();
    const other = await withOldRecords('', { ...sam, child: { ...sam.child, animal: ['fox', false, 0] } });
    await expect.poll(() => tileAnimals(other)).toEqual(['Fox']);
    await tap(other, 'For grown-ups');
    await openFile(other, bytes);
    expect((await tileAnimals(other)).map(animal => animal === 'Fox')).toEqual([false, true]);
  });
});

describe('a practice', () => {
  const statesOn = async page => [
    await part(page, 'frame').getAttribute('part'),
    await part(page, 'character').getAttribute('part'),
  ];

  test('has the frame’s states, the character’s moods and the slots', async () => {
    const slots = ['welcome', 'result', 'character'].map(name => `<p slot="${name}">${name}</p>`);
    const page = await open('player="Zoë" topics="bonds-10"', slots.join(''));
    const slotsOn = () => page.locator('[slot]:visible').allTextContents();
    await untilHome(page);
    expect([await statesOn(page), await slotsOn()]).toEqual([
      ['frame', 'character waiting'],
      ['welcome', 'character'],
    ]);
    await begin(page);
    expect(await statesOn(page)).toEqual(['frame playing', 'character waiting']);
    await answerSome(page, 3);
    expect(await statesOn(page)).toEqual(['frame playing after-correct', 'character cheering']);
    expect(await textOf(page, 'run')).toBe('3');
    await answerOne(page, miss);
    expect(await statesOn(page)).toEqual(['frame playing after-wrong', 'character thinking']);
    await playThrough(page);
    expect([await statesOn(page), await slotsOn()]).toEqual([
      ['frame over won', 'character celebrating'],
      ['result', 'character'],
    ]);
  });

  test('has sound until it is muted or turned off', async () => {
    const page = await open('player="Zoë" topics="times-7"');
    await page.evaluate(() => {
      window.notes = 0;
      Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'running' });
      OscillatorNode.prototype.start = () => void window.notes++;
      OscillatorNode.prototype.stop = () => undefined;
    });
    const isHeard = async () => {
      const before = await page.evaluate(() => window.notes);
      await answerOne(page);
      return (await page.evaluate(() => window.notes)) > before;
    };
    await part(page, 'mute').waitFor();
    await begin(page);
    const heard = [await isHeard()];
    for (let press = 0; press < 2; press++) {
      await tap(page, 'Mute sounds');
      heard.push(await isHeard());
    }
    await set(page, { sound: 'off' });
    expect([...heard, await isHeard(), await part(page, 'mute').count()]).toEqual([true, false, true, false, 0]);
  });

  test('with a page’s store, the mute button works and stores nothing', async () => {
    const page = await open('player="Zoë"');
    await page.locator('math-practice').evaluate(element => void (element.store = { load: () => null, save() {} }));
    await tap(page, 'Mute sounds');
    await part(page, 'muted').waitFor();
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  });

  test.each([
    [500, 500],
    [320, 500],
  ])('fits %i×%i in German with speech, from the Play button to the end', async (width, height) => {
    const attributes = 'player="Maximiliane Wolkenstein" topics="times-7" size="fill" lang="de" speak';
    const page = await open(attributes, '', { viewport: { width, height } });
    const overflowOf = selector =>
      page.locator(selector).evaluate(box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
    await giveVoices(page, [{ lang: 'de-DE' }]);
    await part(page, 'mute').waitFor();
    const play = await part(page, 'start').boundingBox();
    expect(play.y + play.height).toBeLessThan(height);
    await call(page, 'start');
    await part(page, 'speak').waitFor();
    expect([(await overflowOf('.top'))[0], (await part(page, 'track').boundingBox()).width > 40]).toEqual([0, true]);
    await enter(page, 999);
    await call(page, 'end');
    await part(page, 'grown').first().waitFor();
    expect(await overflowOf('.frame')).toEqual([0, 0]);
  });
});
