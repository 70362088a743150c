import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { anotherTab, expectOpened, expectStored } from '../../test/support/class-page';
import { writeVersion1 } from '../../test/support/old-class';
import { choose } from '../../test/support/pupil';
import { buttonNamed, SITES, useDownloads } from '../../test/support/site';
import { confirm, expectStatus, file, keep, pupilsOn } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

const VERSION_1 = JSON.parse(readFileSync('test/fixtures/class-v1.json', 'utf8'));

const listOn = page => page.locator('#class-list');
const expectList = (page, ...names) => expect.poll(() => listOn(page).inputValue()).toBe(names.join('\n'));
const addFile = (page, { name, bytes }) => page.setInputFiles('#files', file(name, bytes));
const save = page => download(page, buttonNamed(page, 'Save class file'));

async function typeList(page, ...names) {
  await page.locator('#list').evaluate(list => (list.open = true));
  await listOn(page).fill(names.join('\n'));
}

async function setList(page, ...names) {
  await typeList(page, ...names);
  await choose(page, 'Use this list');
}

async function openDevice(site = SITES.server) {
  const page = await kit.visit(`${site}class.html`);
  await expectOpened(page);
  return page;
}

test('a pupil who is added on each of two devices is on both, a removal lasts, and each join says what it added', async () => {
  const [school, home] = [await openDevice(), await openDevice(SITES.disk)];
  await setList(school, 'Ada', 'Bo');
  await keep(school, '4B');
  const first = await save(school);
  await addFile(home, first);
  await expectStatus(home, 'The class file added 2 pupils on the class list. Press “Keep on this device”');

  await setList(school, 'Ada', 'Bo', 'Cy');
  await setList(home, 'Di', 'Ada');
  await addFile(school, await save(home));
  await expectStatus(school, 'added 1 pupil on the class list. It took \u2068Bo\u2069 off the class list.');
  await addFile(school, first);
  await expectStatus(school, 'The class file added nothing new.');
  await addFile(home, await save(school));
  await expectStored(school);
  await school.reload();
  for (const page of [school, home]) await expectList(page, 'Di', 'Ada', 'Cy');
});

test('two tabs that both have the list open each add their pupil', async () => {
  const page = await openDevice();
  await setList(page, 'Ada');
  await keep(page, '4B');
  const tab = await anotherTab(page);
  await typeList(tab, 'Ada', 'Bo');
  await setList(page, 'Ada', 'Cy');
  await tab.getByText('Class list (2)').waitFor();
  await choose(tab, 'Use this list');
  for (const each of [page, tab]) await expectList(each, 'Ada', 'Cy', 'Bo');
});

test('a list that is added to a kept class of the same name joins that class’s list', async () => {
  const page = await openDevice();
  const tab = await anotherTab(page);
  await setList(page, 'Ada');
  await keep(page, '4B');
  await setList(tab, 'Bo');
  await tab.getByLabel('Class name').fill('4b');
  await choose(tab, 'Keep on this device');
  await confirm(tab, 'Add to it');
  await expectStatus(tab, 'That added 1 pupil on the class list.');
  await expectList(page, 'Ada', 'Bo');
});

test('a class that version 1 kept opens whole, and what an old tab writes afterwards is taken in', async () => {
  const oldTab = await kit.visit(kit.server.put('/old.html', ''));
  const [late, ...results] = VERSION_1.results;
  await oldTab.evaluate(writeVersion1, { ...VERSION_1, results });
  const page = await oldTab.context().newPage();
  await page.goto(`${kit.server.origin}/site/class.html`);
  await expectList(page, 'Ada Quill', 'Fay');
  await expectStored(page);
  await setList(page, 'Ada Quill', 'Fay', 'Gil');
  await expectStored(page);

  await oldTab.evaluate(writeVersion1, {
    results: [late],
    decisions: [{ key: 'list', value: 'Ada Quill\nHal', at: 9e12 }],
  });
  await expectList(page, 'Ada Quill', 'Fay', 'Gil', 'Hal');
  await expectStored(page);
  await page.reload();
  await expectList(page, 'Ada Quill', 'Fay', 'Gil', 'Hal');
  expect(await pupilsOn(page)).toHaveLength(3);
  await addFile(page, { name: 'old.json', bytes: JSON.stringify(VERSION_1) });
  await expectStatus(page, 'The class file added nothing new.');
});
