import { expect, test } from 'vitest';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { anotherTab, expectOpened, expectStored } from '../../test/support/class-page';
import { asZip } from '../../test/support/moodle-exports';
import { asOds, asXlsx } from '../../test/support/office-files';
import { choose } from '../../test/support/pupil';
import { buttonNamed, SITES, useDownloads } from '../../test/support/site';
import { file, keep } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

const REGISTER = [
  ['Year 4 register'],
  ['No.', 'Surname', 'Forename', 'Known as', 'DOB', 'Email'],
  [1, 'Quill', 'Adaline', 'Ada', '03/02/2018', 'ada@example.invalid'],
  [2, 'Lin', 'Bowen', 'Bo', '14/11/2017', 'bo@example.invalid'],
  ['Total: 2'],
];
const PASTED = REGISTER.map(row => row.join('\t')).join('\n');

const box = page => page.getByLabel('Class list');
const expectList = (page, ...names) => expect.poll(() => box(page).inputValue()).toBe(names.join('\n'));
const expectFault = (page, text) => expect.poll(() => page.textContent('#list-fault')).toContain(text);
const select = (page, name) => page.locator('#list').getByRole('combobox', { name });
const open = (page, name, content) => page.setInputFiles('#list-file', file(name, content));

async function withList(text, site = SITES.server) {
  const page = await kit.visit(`${site}class.html`);
  await expectOpened(page);
  await page.getByText('Class list (optional)').click();
  await box(page).fill(text);
  await choose(page, 'Use this list');
  return page;
}

test('a pasted register gives its names at once, the teacher changes its columns and rows, and only names are stored', async () => {
  const page = await withList(PASTED);
  await expectList(page, 'Adaline Quill', 'Bowen Lin');
  await choose(page, 'Use this list');
  expect(await page.textContent('#list-chooser strong')).toBe('2 names read, and 3 rows left out.');
  expect(await axeViolations(page)).toEqual([]);

  await select(page, /^First name/).selectOption({ index: 4 });
  await expectList(page, 'Ada Quill', 'Bo Lin');
  await buttonNamed(page, 'Swap the order').press('Enter');
  await expectList(page, 'Quill Ada', 'Lin Bo');
  await page.getByRole('checkbox', { name: /^Lin Bo/ }).focus();
  await page.keyboard.press('Space');
  await expectList(page, 'Quill Ada');
  await page.keyboard.press('Space');
  await page.getByRole('checkbox', { name: /^Year 4/ }).check();
  await expectList(page, 'Year 4 register', 'Quill Ada', 'Lin Bo');

  await box(page).fill('Year 4 register\nQuill Ada\nCy');
  await box(page).blur();
  await page.getByText('Class list (3)').waitFor();
  expect(await page.locator('#list-chooser').count()).toBe(0);
  const saved = await download(page, buttonNamed(page, 'Save class file'));
  expect(String(saved.bytes)).not.toMatch(/@|\/201/);
});

test('a column without names leaves the list as it was, until another is picked', async () => {
  const page = await withList('Ada Quill\tada@example.invalid\nBo Lin\tbo@example.invalid');
  await select(page, /^First name/).selectOption({ index: 2 });
  await expectFault(page, 'That gives no names. The class list is unchanged.');
  await expectList(page, 'Ada Quill', 'Bo Lin');
  await select(page, /^First name/).selectOption({ index: 1 });
  expect(await page.textContent('#list-fault')).toBe('');
});

test('a pupil whom another tab adds stays when the columns are changed', async () => {
  const page = await withList(PASTED);
  await keep(page, '4B');
  await expectStored(page);
  const tab = await anotherTab(page);
  await tab.getByText('Class list (2)').click();
  await box(tab).fill('Adaline Quill\nBowen Lin\nCy Ng');
  await choose(tab, 'Use this list');
  await page.getByText('Class list (3)').waitFor();
  await select(page, /^First name/).selectOption({ index: 4 });
  for (const each of [page, tab]) await expectList(each, 'Ada Quill', 'Bo Lin', 'Cy Ng');
});

test('a list comes from a spreadsheet’s sheets or a document, from disk too', async () => {
  const page = await withList('Old Name', SITES.disk);
  for (const write of [asXlsx, asOds]) {
    await open(page, 'classes', write([[1, 2]], REGISTER, [['Name'], ['Cy Ng']]));
    await expectList(page, 'Adaline Quill', 'Bowen Lin');
    await select(page, 'Sheet').selectOption({ index: 1 });
    await expectList(page, 'Cy Ng');
  }
  const paragraphs = ['Class 4B', 'Di Fox', 'Eli Roe'].map(text => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`);
  await open(
    page,
    'list.docx',
    asZip({ 'word/document.xml': `<w:document><w:body>${paragraphs.join('')}</w:body></w:document>` }),
  );
  await expectList(page, 'Di Fox', 'Eli Roe');
});

test.each([
  ['windows-1250', '\xa3ukasz', 'Łukasz'],
  ['windows-1251', '\xce\xeb\xe5\xed\xe0', 'Олена'],
])('a file that is not Unicode says so, and is read as %s when that is picked', async (encoding, bytes, name) => {
  const page = await withList('Old Name');
  await open(page, 'list.csv', Buffer.from(`Name,Class\r\n${bytes},4B\r\nAda,4B\r\n`, 'latin1'));
  await page.getByText('This file is not Unicode').waitFor();
  await select(page, 'Encoding').selectOption('windows-1253');
  await select(page, 'Encoding').selectOption(encoding);
  await expectList(page, name, 'Ada');
  expect(await axeViolations(page)).toEqual([]);
});

test('a file that is no list, or too long, is refused and changes nothing', async () => {
  const page = await withList('Ada');
  for (const [content, cause] of [
    [JSON.stringify({ format: 'math-game-class', version: 2, results: [] }), 'No list of names was found'],
    ['Ada Quill\n'.repeat(1001), 'the limit is 1,000 rows'],
    ['%PDF-1.7', 'A PDF is not read'],
    ['', 'No list of names was found'],
  ]) {
    await open(page, 'a.txt', content);
    await expectFault(page, cause);
    await expectList(page, 'Ada');
  }
});

test('a file of 300 pupils that is dropped on the panel is a list, and is not read as results', async () => {
  const page = await withList('Ada');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const rows = Array.from({ length: 300 }, (_, y) => `${1000 + y},Pupil ${y + 1}`);
    transfer.items.add(new File([['ID,Name', ...rows].join('\n')], 'year.csv'));
    return transfer;
  });
  for (const type of ['dragenter', 'drop']) await box(page).dispatchEvent(type, { dataTransfer });
  await page.getByText('Class list (300)').waitFor();
  expect(await page.locator('.remarks, .over').count()).toBe(0);
});
