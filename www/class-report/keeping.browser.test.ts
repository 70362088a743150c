import { describe, expect, test } from 'vitest';
import { bondGame } from '../../src/engine';
import { useBrowser } from '../../test/support/browser';
import { anotherTab, backToClass, expectStored, warnsOfLeaving } from '../../test/support/class-page';
import { choose } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { buttonNamed, SITES, useDownloads } from '../../test/support/site';
import { confirm, expectStatus, file, keep, paste, pupilsOn, rowsOf } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

let made = 0;
const game = player => recordOf(bondGame, { id: `game-${++made}`, player, questions: 2 }, '++');

async function classOf(name, players, site = SITES.server) {
  const page = await kit.visit(`${site}class.html`);
  await paste(page, ...players.map(game));
  await expectStatus(page, `${players.length} game`);
  if (name) await keep(page, name);
  return page;
}

/** The new class takes the focus as it opens, and text typed before that could land in its name. */
async function startNewClass(page) {
  await choose(page, 'New class');
  await page.locator('#class-name:focus').waitFor();
}

const expectPupils = (page, ...names) => expect.poll(() => pupilsOn(page)).toEqual(names);

/** Reloads, and tells whether the page warned first. */
async function reloadWarns(page) {
  let warned = false;
  const accept = dialog => ((warned = true), dialog.accept());
  await page.on('dialog', accept).reload();
  page.off('dialog', accept);
  return warned;
}

test('a class that is not kept warns on leaving, and is gone', async () => {
  const page = await classOf(null, ['Ada']);
  await choose(page, 'Keep on this device');
  await page.getByText('Give the class a name first.').waitFor();
  expect(await reloadWarns(page)).toBe(true);
  await expect.poll(async () => (await page.textContent('#status')).trim()).toBe('');
});

test.each(Object.entries(SITES))(
  'from %s, a kept class comes back with its list and later results, and says who can read it',
  async (_, site) => {
    const page = await kit.visit(`${site}class.html`);
    await page.evaluate(() => (navigator.storage.persist = async () => (window.asked = true)));
    await page.getByText('Class list (optional)').click();
    await page.getByLabel('Class list').fill('Ada Quill\nBo Lin');
    await keep(page, '4B');
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
    await paste(page, game('ada'));
    await expectPupils(page, 'Ada Quill');
    await expectStored(page);
    expect(await reloadWarns(page)).toBe(false);
    await expectPupils(page, 'Ada Quill');
    expect(await page.textContent('#pupils')).toMatch(/No results yet from: .Bo Lin./);
    expect(await page.textContent('#keeping')).toMatch(
      /Anyone who uses this browser can read it.*Never saved to a file/s,
    );
  },
);

test('several classes are kept apart, and Delete asks first and takes only one', { tags: 'quick' }, async () => {
  const page = await classOf('4B', ['Ada']);
  await startNewClass(page);
  await paste(page, game('Bo'));
  await expectPupils(page, 'Bo');
  await page.getByLabel('Open').selectOption('4B');
  await confirm(page, 'Cancel');
  expect(await page.getByLabel('Open').inputValue()).toBe('');
  await keep(page, '5C');
  await page.getByLabel('Open').selectOption('4B');
  await expectPupils(page, 'Ada');
  await page.reload();
  await expectPupils(page, 'Ada');
  await choose(page, 'Delete class');
  await confirm(page, 'Delete');
  await expectStatus(page, '“\u20684B\u2069” is deleted.');
  await page.reload();
  await expectPupils(page, 'Bo');
  expect(await page.locator('#classes option').allTextContents()).toEqual(['5C']);
});

describe('two tabs', () => {
  test('lose nothing that either adds, even when neither hears of the other', async () => {
    const page = await classOf('4B', ['Ada']);
    await page.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await page.reload();
    const tab = await anotherTab(page);
    await Promise.all([paste(page, game('Bo')), paste(tab, game('Cy'))]);
    await Promise.all([expectStatus(page, 'games'), expectStatus(tab, 'games')]);
    for (const each of [page, tab]) await expectStored(each);
    await tab.reload();
    await expectPupils(tab, 'Ada', 'Bo', 'Cy');
    expect(JSON.parse((await download(page, buttonNamed(page, 'Save class file'))).bytes).results).toHaveLength(3);
  });

  test('show each other’s results, and one keeps its copy when the other deletes the class', async () => {
    const page = await classOf('4B', ['Ada']);
    const tab = await anotherTab(page);
    await paste(tab, game('Bo'));
    await expectPupils(page, 'Ada', 'Bo');
    await choose(tab, 'Delete class');
    await confirm(tab, 'Delete');
    await page.getByText('deleted in another tab').waitFor();
    await keep(page, '4B');
    await tab.reload();
    await expectPupils(tab, 'Ada', 'Bo');
  });

  test('that keep a class under one name are asked, and join', async () => {
    const page = await classOf(null, ['Ada']);
    const tab = await anotherTab(page);
    await keep(page, '4B');
    await paste(tab, game('Bo'));
    await tab.getByLabel('Class name').fill('4b');
    await choose(tab, 'Keep on this device');
    await confirm(tab, 'Add to it');
    for (const each of [tab, page]) await expectPupils(each, 'Ada', 'Bo');
  });
});

test('a write that fails is said, warns on leaving, and goes through with the next', async () => {
  const page = await classOf('4B', ['Ada']);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (window.isFull) this.transaction.abort();
      return request;
    };
  });
  await paste(page, game('Bo'));
  await page.getByText('The browser would not store this').waitFor();
  expect(await warnsOfLeaving(page)).toBe(true);
  await page.evaluate(() => (window.isFull = false));
  await paste(page, game('Cy'));
  await expectPupils(page, 'Ada', 'Bo', 'Cy');
  await page.getByText('The browser would not store this').waitFor({ state: 'detached' });
  await expectStored(page);
  await page.reload();
  await expectPupils(page, 'Ada', 'Bo', 'Cy');
});

test('when the browser erases the storage under an open page, the page says so and can keep the class again', async () => {
  const page = await classOf('4B', ['Ada']);
  await page.evaluate(() =>
    new Promise(resolve => (indexedDB.deleteDatabase('math-game-class').onsuccess = resolve)).then(() => {}),
  );
  await paste(page, game('Bo'));
  await page.getByText('erased by the browser').waitFor();
  await keep(page, '4B');
  await page.reload();
  await expectPupils(page, 'Ada', 'Bo');
});

test('merging, renaming, splitting and removing last, and a class file takes them to another device', async () => {
  const page = await classOf('4B', ['Bob', 'Robert', 'Sam', 'Sam', 'Test']);
  await choose(page, 'Bob');
  await page.getByLabel('The same child as').selectOption('Robert');
  await choose(page, 'Merge');
  await confirm(page, 'Merge');
  await page.getByLabel('Pupil’s name').fill('Rob K');
  await choose(page, 'Rename');
  expect(await rowsOf(page, '#own-results')).toHaveLength(2);
  await backToClass(page);

  await choose(page, 'Sam');
  await page.locator('#own-results tbody input').first().check();
  await page.getByLabel('Move to').fill('Sam B');
  await choose(page, 'Move ticked results');
  await backToClass(page);

  await choose(page, 'Test');
  await page.getByLabel('Tick all').check();
  await choose(page, 'Remove ticked results');
  await confirm(page, 'Remove');
  await expectStored(page);
  await page.reload();
  await paste(page, game('bob'), recordOf(bondGame, { id: `game-${made - 1}`, player: 'Test', questions: 2 }, '++'));
  await expectStatus(page, '5 games from 3 pupils. 1 result that you removed stays out.');
  await expectPupils(page, 'Rob K', 'Sam', 'Sam B');

  const saved = await download(page, buttonNamed(page, 'Save class file'));
  expect(await page.textContent('#keeping strong')).toMatch(/^Last saved to a file on \d+ \w+ \d{4}\.$/);
  const device = await kit.visit(`${SITES.disk}class.html`);
  await device.setInputFiles('#files', file(saved.name, saved.bytes));
  await expect.poll(() => rowsOf(device, '#report')).toEqual(await rowsOf(page, '#report'));
  expect(await device.getByLabel('Class name').inputValue()).toBe('4B');
  await device.getByText('1 removed result').click();
  await choose(device, 'Put back');
  await expectPupils(device, 'Rob K', 'Sam', 'Sam B', 'Test');
  expect(await device.textContent('#keeping strong')).toContain('and changed since');
});

test('a class file joins its own class, and never mixes with another', async () => {
  const page = await classOf('4B', ['Ada']);
  const saved = await download(page, buttonNamed(page, 'Save class file'));
  const openFile = target => target.setInputFiles('#files', file(saved.name, saved.bytes));
  await paste(page, game('Bo'));
  await startNewClass(page);
  await paste(page, game('Cy'));
  await expectPupils(page, 'Cy');
  await page.getByLabel('Class name').fill('5C');
  await page.getByLabel('Class name').blur();
  await openFile(page);
  await page.getByText('This is another class.').waitFor();
  await keep(page, '5C');
  await openFile(page);
  await expectPupils(page, 'Ada', 'Bo');
  await page.getByLabel('Open').selectOption('5C');
  await expectPupils(page, 'Cy');
});

test('loose results join a class file’s class only when the teacher says so', async () => {
  const page = await classOf(null, ['Ada']);
  const saved = await download(page, buttonNamed(page, 'Save class file'));
  const device = await classOf(null, ['Bo']);
  for (const [answer, ...names] of [
    ['Cancel', 'Bo'],
    ['Put them in', 'Ada', 'Bo'],
  ]) {
    await device.setInputFiles('#files', file(saved.name, saved.bytes));
    await confirm(device, answer);
    await expectPupils(device, ...names);
  }
});

test('typing over a kept class’s name asks before it renames', async () => {
  const page = await classOf('4B', ['Ada']);
  for (const [answer, name] of [
    ['Cancel', '4B'],
    ['Rename', '5C'],
  ]) {
    await page.getByLabel('Class name').fill('5C');
    await page.keyboard.press('Enter');
    await confirm(page, answer);
    await expect.poll(() => page.locator('#classes option').allTextContents()).toEqual([name]);
    expect(await page.getByLabel('Class name').inputValue()).toBe(name);
  }
});
