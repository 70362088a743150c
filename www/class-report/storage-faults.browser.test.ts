import { expect, test } from 'vitest';
import { bondGame } from '../../src/engine';
import { useBrowser } from '../../test/support/browser';
import { anotherTab, expectStored, warnsOfLeaving } from '../../test/support/class-page';
import { choose } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { buttonNamed, useDownloads } from '../../test/support/site';
import { expectStatus, file, keep, paste, pupilsOn } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

const game = player => recordOf(bondGame, { id: player, player, questions: 2 }, '++');
const expectPupils = (page, ...names) => expect.poll(() => pupilsOn(page)).toEqual(names);
const expectFault = (page, text) => expect.poll(() => page.locator('#name-fault').textContent()).toContain(text);
const save = page => download(page, buttonNamed(page, 'Save class file'));
const savedPlayers = async page => JSON.parse((await save(page)).bytes).results.map(({ head }) => head.player);
const setFault = (page, fault) => page.evaluate(value => (sessionStorage.fault = value), fault);
const comeBack = page => page.evaluate(() => dispatchEvent(new Event('focus')));

/** Runs in the page: makes opening a database fail or hang, for as long as `sessionStorage.fault` says so. */
function allowFaults() {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    if (!sessionStorage.fault) return open.call(this, name, version);
    if (sessionStorage.fault === 'hangs') return new EventTarget();
    const request = open.call(this, 'spare');
    request.addEventListener('upgradeneeded', event => (event.stopImmediatePropagation(), request.transaction.abort()));
    return request;
  };
}

/** A kept class with Ada's result, on a page whose clock stands still. */
async function keptClass() {
  const page = await kit.visit('/site/class.html', { clock: true });
  await page.addInitScript(allowFaults);
  await page.evaluate(allowFaults);
  await paste(page, game('Ada'));
  await keep(page, '4B');
  return page;
}

/** Lets the page's time pass until it gives up, and says so. */
async function expectFaultInTime(page, text) {
  const later = async () => (await page.clock.runFor(3000), page.textContent('#name-fault'));
  await expect.poll(later).toContain(text);
}

const eraseStorage = page =>
  page.evaluate(
    () => new Promise(resolve => (indexedDB.deleteDatabase('math-game-class').onsuccess = () => resolve())),
  );

test.each(['fails', 'hangs'])(
  'a database that %s at the start is named, and Try again brings the class back',
  async fault => {
    const page = await keptClass();
    await setFault(page, fault);
    await page.reload();
    await expectFaultInTime(page, 'storage would not open');
    await setFault(page, '');
    await choose(page, 'Try again');
    await page.clock.resume();
    await expectPupils(page, 'Ada');
    expect(await page.textContent('#name-fault')).toBe('');
  },
);

test('while the database hangs at the start, new results can be saved to a file, and stay when it answers', async () => {
  const page = await keptClass();
  await setFault(page, 'hangs');
  await page.reload();
  await paste(page, game('Bo'));
  await expectFaultInTime(page, 'storage would not open');
  await expectPupils(page, 'Bo');
  await setFault(page, '');
  await choose(page, 'Try again');
  await page.getByLabel('Open').waitFor();
  expect(await savedPlayers(page)).toEqual(['Bo']);
});

test.each(['fails', 'hangs'])(
  'a database that %s under an open class is named, and the whole class can be saved',
  async fault => {
    const page = await keptClass();
    await setFault(page, fault);
    await paste(page, game('Bo'));
    await expectPupils(page, 'Ada', 'Bo');
    await expectFaultInTime(page, 'Press “Save class file”');
    expect([await savedPlayers(page), await warnsOfLeaving(page)]).toEqual([['Ada', 'Bo'], true]);
    await setFault(page, '');
    await choose(page, 'Try again');
    await page.clock.resume();
    await expectStored(page);
    await page.reload();
    await expectPupils(page, 'Ada', 'Bo');
  },
);

test('storage that is cleared is named when the teacher comes back to the tab, and after a reload', async () => {
  const page = await keptClass();
  await eraseStorage(page);
  await comeBack(page);
  await expectFault(page, 'It is only on this page now');
  expect(await savedPlayers(page)).toEqual(['Ada']);
  await page.on('dialog', dialog => dialog.accept()).reload();
  await expectFault(page, 'no longer on this device');
});

test('a class that is erased, and kept again from an older file, gets back what an open tab still has', async () => {
  const page = await keptClass();
  const older = await save(page);
  await paste(page, game('Bo'));
  await expectPupils(page, 'Ada', 'Bo');
  await expectStored(page);
  // A page that has just written goes on to read, and would notice the erasing.
  await page.reload();
  await expectPupils(page, 'Ada', 'Bo');
  await eraseStorage(page);
  const tab = await anotherTab(page);
  await tab.setInputFiles('#files', file(older.name, older.bytes));
  await expectStatus(tab, 'The class file added 1 result.');
  await choose(tab, 'Keep on this device');
  await expectPupils(tab, 'Ada', 'Bo');
});

test('every write asks to be on the disk before it counts as done', async () => {
  const page = await kit.visit('/site/class.html');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.asked = new Set();
    IDBObjectStore.prototype.put = function (...values) {
      window.asked.add(this.transaction.durability);
      return put.apply(this, values);
    };
  });
  await keep(page, '4B');
  expect(await page.evaluate(() => [...window.asked])).toEqual(['strict']);
});

test('in a sandboxed frame the page says that storage is blocked, and still makes a report', async () => {
  const page = await kit.open(
    '<iframe sandbox="allow-scripts" src="/site/class.html" width="1000" height="750"></iframe>',
  );
  const frame = page.frameLocator('iframe');
  await expectFault(frame, 'The browser blocks storage here');
  await paste(frame, game('Ada'));
  await expectPupils(frame, 'Ada');
});
