import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bondGame, writeResultCode } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { backToClass, download } from '../../test/support/class-page';
import { drillOf, exampleClass, largeClass, raceOf, trickOf } from '../../test/support/class-records';
import { asZip, moodleRows } from '../../test/support/moodle-exports';
import { asOds, asXlsx } from '../../test/support/office-files';
import { answerPuzzle, press } from '../../test/support/play';
import { choose } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { buttonNamed, SITES, translate } from '../../test/support/site';
import { confirm, expectStatus, file, fileOf, pupilsOn, rowsOf } from '../../test/support/teacher';

const kit = useBrowser();
const SERVED = `${SITES.server}class.html`;
const FROM_DISK = `${SITES.disk}class.html`;

const CLASS = exampleClass();
const AWKWARD = [
  ...[...CLASS, trickOf({ id: 'trick' }), drillOf(CLASS[1])].map(fileOf),
  fileOf(recordOf(bondGame, { id: 'long', player: 'W'.repeat(100), seed: 'S'.repeat(200) }, '-')),
  fileOf(recordOf(bondGame, { id: 'arabic', player: 'ليلى', seed: 'S'.repeat(200) }, '-')),
  file(`${'n'.repeat(100)}.json`, '{'),
];

async function openWith(files, options = {}, address = SERVED) {
  const page = await kit.visit(address, options);
  await page.setInputFiles('#files', files);
  await page.locator('[data-fact]').first().waitFor();
  return page;
}

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'class-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Drags real files and folders onto a corner of the page, outside the box. */
async function drop(page, files, items = []) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', {
      type,
      x: 5,
      y: 5,
      data: { items, files, dragOperationsMask: 1 },
    });
  }
}

test.each([
  ['served', SERVED],
  ['from disk', FROM_DISK],
])(
  '%s, chosen files give the report and its CSV, with no request but for the site’s own script, and nothing stored',
  async (_, address) => {
    const page = await kit.visit(address);
    const requests = [];
    page.on('request', request => requests.push(request.url()));
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Choose files').press('Enter'),
    ]);
    await chooser.setFiles(CLASS.map(fileOf));
    await expectStatus(page, '11 games from 6 pupils. 2 need help.');

    expect(await pupilsOn(page)).toEqual(['Chloé Needs help', 'Amir Needs help', 'Ben', 'Dev', 'Eli', 'Zoë']);
    expect((await rowsOf(page, '#marks')).slice(0, 5)).toEqual([
      ['Chloé', '20.4% unfinished', '–', '–'],
      ['Amir', '54.1%', '–', '60%'],
      ['Ben', '87% 1.5× time', '–', '90%'],
      ['Dev', '95.2% 2 tries', '–', '100%'],
      ['Eli', '–', '100%', '–'],
    ]);
    expect(await rowsOf(page, '#activity-1')).toContainEqual([
      'Ben',
      '87%',
      '20 of 23',
      'won',
      '1',
      '1.5× time',
      '–',
      '2 Mar 2026',
    ]);
    expect(await page.locator('#activity-2').textContent()).toContain('The link may have been edited.');
    expect((await rowsOf(page, '#needs'))[0].slice(0, 2)).toEqual(['8 × 12', '4']);
    expect(await page.locator('[data-fact=multiply_8_12]').getAttribute('class')).toBe('missed');
    expect(await page.getByText('Results are self-reported.').isVisible()).toBe(true);

    const csv = await download(page, 'CSV by pupil');
    expect(csv.name).toBe('class-by-pupil.csv');
    expect(csv.text).toMatch(/^\ufeffPupil,Needs help,[^]*\r\nAmir,yes,2,26,47,55\.3,/);
    expect(requests.filter(url => !url.startsWith('blob:'))).toEqual([
      new URL('libraries/encodings.js', page.url()).href,
    ]);
    expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toEqual([]);
  },
);

test('reads the file that a game downloads', { tags: 'quick' }, async () => {
  const game = await kit.open('<math-game player="Zoë" seed="week-3" questions="2"></math-game>');
  await press(game, 'start');
  await answerPuzzle(game);
  await answerPuzzle(game, false);
  await press(game, 'details');
  const { name, text } = await download(game, 'Download results');
  expect(await rowsOf(await openWith(file(name, text)), '#activity-1')).toEqual([
    ['Zoë', '50%', '1 of 2', 'finished', '1', expect.stringMatching(/\d{4}$/)],
  ]);
});

test('later files add to the report, a repeat counts once, and Clear starts again', { tags: 'quick' }, async () => {
  const page = await openWith(fileOf(CLASS[0]));
  const resaved = Buffer.from(`\ufeff${JSON.stringify(CLASS[0], null, 1).replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.setInputFiles('#files', [file('again.json', resaved), fileOf(CLASS[1]), file('Ben.json', '{"form')]);
  await expectStatus(page, '2 games from 2 pupils. 1 needs help. 1 repeat counted once.');
  expect(await page.getByRole('alert').textContent()).toContain('Ben.json: The file is cut off');

  await page.setInputFiles('#files', file('Ben.json', JSON.stringify(CLASS[2])));
  await expectStatus(page, '3 games from 3 pupils.');
  expect(await page.locator('.problems').count()).toBe(0);

  await buttonNamed(page, 'Clear').dblclick();
  await confirm(page, 'Cancel');
  await expectStatus(page, '3 games');
  await choose(page, 'Clear');
  await confirm(page, 'Clear');
  await expectStatus(page, 'cleared');
  expect(await page.locator('table').count()).toBe(0);
  expect(await page.locator(':focus').getAttribute('id')).toBe('class-name');
});

test('after a page translator has been at work, later files still show the right names and figures', async () => {
  const page = await openWith(fileOf(CLASS[0]));
  await translate(page);
  await page.setInputFiles('#files', CLASS.map(fileOf).slice(1));
  await expectStatus(page, '11 games from 6 pupils.');
  expect(await rowsOf(page, '#report')).toEqual(await rowsOf(await openWith(CLASS.map(fileOf)), '#report'));
});

describe('a folder, as a learning platform hands it over', () => {
  const nameless = id => JSON.stringify(recordOf(bondGame, { id, questions: 1 }, '+'));
  const files = { 'Ada/w.json': nameless('a'), 'Bo/w.json': nameless('b'), '.DS_Store': 'x', 'Bo/Thumbs.db': 'x' };

  test.each([
    ['chosen', (page, folder) => page.setInputFiles('#folder', folder)],
    ['dropped', (page, folder) => drop(page, [folder])],
  ])('can be %s', async (_, give) => {
    const page = await kit.visit(SERVED);
    await give(page, folderWith(files));
    await expectStatus(page, '2 games from 2 pupils.');
    expect(await pupilsOn(page)).toEqual(['No name (Ada/w.json)', 'No name (Bo/w.json)']);
    expect(await page.locator('.problems').count()).toBe(0);
  });
});

test('two pupils’ folders, dropped together, each have their own line for an unread file', async () => {
  const folder = folderWith({ 'Ada/image.png': 'x', 'Bo/image.png': 'x' });
  const page = await kit.visit(SERVED);
  await drop(
    page,
    ['Ada', 'Bo'].map(name => join(folder, name)),
  );
  await expect
    .poll(() => page.locator('.problems li strong').allTextContents())
    .toEqual(['Ada/image.png: ', 'Bo/image.png: ']);
});

test('pasted text is added once on a double press, comes back when a code is damaged, and may be dropped', async () => {
  const page = await kit.visit(SERVED);
  const [box, [zoe, amir, ben]] = [
    page.getByLabel('Paste results'),
    CLASS.map(session => `${session.player}\n${writeResultCode([session])}\n`),
  ];
  await box.fill(zoe);
  await buttonNamed(page, 'Add').dblclick();
  await expect.poll(async () => (await page.textContent('#status')).trim()).toBe('1 game from 1 pupil.');
  await expect.poll(() => box.inputValue()).toBe('');
  await box.fill(amir.slice(0, 99) + ben);
  await choose(page, 'Add');
  await expectStatus(page, '2 games');
  expect(await page.textContent('.problems')).toMatch(/after “.Amir.”: It is cut off/);
  await expect.poll(() => box.inputValue()).toContain('Amir');
  await drop(page, [], [{ mimeType: 'text/plain', data: amir }]);
  await expectStatus(page, '3 games');
});

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const WIDE = moodleRows().map(row => [...row.slice(0, 2), ...Array(12).fill(''), ...row.slice(2)]);

test.each([
  ['XLSX', asXlsx(WIDE)],
  ['ODS', asOds(WIDE)],
  ['XLSX in a zip', asZip({ 'report.xlsx': asXlsx(moodleRows()) })],
])('a Moodle report as %s gives each row as a try, and calls no answer slow or fluent', async (_, bytes) => {
  const page = await openWith(file('report', bytes));
  expect(await rowsOf(page, '#activity-1')).toEqual([
    ['Kit Reyes, Jr', '100%', '2 of 2', '2 (33.3%, 100%)', '2 Mar 2026'],
    ["Noé D'Arcy", '75%', '3 of 4', '1', '2 Mar 2026'],
  ]);
  await choose(page, "Noé D'Arcy");
  await page.getByText('Speed is not known').waitFor();
  expect([
    await page.locator(':is(td, li):is(.slow, .fluent)').count(),
    await page.locator('#sheet li.right').count(),
  ]).toEqual([0, 3]);
});

test('codes in a form’s spreadsheet and in a Word document are read', async () => {
  const [first, second] = CLASS.map(session => writeResultCode([session]));
  const document = `<w:document ${WORD}><w:p><w:t>${second.slice(0, 3)}</w:t><w:t>${second.slice(3)}</w:t></w:p></w:document>`;
  const page = await openWith([
    file('form.xlsx', asXlsx([['Answer'], [first, 7]])),
    file('work.docx', asZip({ 'word/document.xml': document })),
  ]);
  await expectStatus(page, '2 games from 2 pupils.');
});

test('a dropped file over 20 MB and a drop of over 2,000 files are refused by the limit, and the report stays', async () => {
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`many/${i}.json`, '']));
  const folder = folderWith({ ...many, 'big.json': Buffer.alloc(21 * 2 ** 20), 'good.json': JSON.stringify(CLASS[0]) });
  const page = await kit.visit(SERVED);
  await drop(page, [join(folder, 'big.json'), join(folder, 'good.json')]);
  await page.getByText('big.json: The file is over the limit of 20 MB.').waitFor();
  await drop(page, [join(folder, 'many')]);
  await page.getByText('the limit is 2,000 files').waitFor();
  await expectStatus(page, '1 game from 1 pupil.');
});

test('shows progress while files are being read, and takes more meanwhile', async () => {
  const page = await kit.visit(SERVED);
  await page.evaluate(() => {
    const allowed = new Promise(resolve => (window.allow = resolve));
    const read = Blob.prototype.arrayBuffer;
    Blob.prototype.arrayBuffer = function () {
      return allowed.then(() => read.call(this));
    };
  });
  await page.setInputFiles('#files', CLASS.slice(0, 2).map(fileOf));
  await expectStatus(page, 'Reading 2 files…');
  expect(await page.getByRole('progressbar').isVisible()).toBe(true);
  await page.setInputFiles('#files', fileOf(CLASS[2]));
  await page.evaluate(() => window.allow());
  await expectStatus(page, '3 games from 3 pupils.');
  expect(await page.getByRole('progressbar').isVisible()).toBe(false);
});

test('a class of 35 with 20 sessions each is all there, down to the last activity', async () => {
  const page = await openWith(file('all.json', JSON.stringify([...largeClass(35, 20)])));
  await expectStatus(page, '700 games from 35 pupils.');
  await page.getByRole('link', { name: 'Activity 20' }).click();
  const last = page.locator('#activity-20');
  await expect.poll(async () => Math.abs((await last.boundingBox()).y)).toBeLessThan(100);
  expect(await last.getByRole('rowheader').count()).toBe(35);
  await choose(page, 'Earlier');
  await choose(page, 'Earlier');
  await page.locator('#marks').getByText('Activities 1 to 8 of 20').waitFor();
  expect((await rowsOf(page, '#marks'))[0]).toHaveLength(9);
});

test("the CSV follows the browser's language until the teacher chooses", async () => {
  const page = await openWith(fileOf(recordOf(bondGame, { player: '=Zoë', seed: '7-3' }, '+')), { locale: 'de-DE' });
  const byAnswer = await page.locator('#tools button').nth(1).textContent();
  const german = (await download(page, byAnswer)).text;
  expect(parse(german, { delimiter: ';', header: true, skipEmptyLines: true }).data).toMatchObject([
    { Pupil: "'=Zoë", Seed: "'7-3", Score: '1', Maximum: '1', Seconds: '1,5' },
  ]);
  await page.selectOption('#dialect', 'comma');
  expect((await download(page, byAnswer)).text).toMatch(/,1,1,1\.5,2026-03-02,,12,no,\r\n$/);
});

test('markup in a name, a seed or a file name stays text', async () => {
  const markup = '<img src=x>';
  const sessions = [markup, 'Bo'].map((player, id) => recordOf(bondGame, { id: `${id}`, player, seed: markup }, '-'));
  const page = await openWith([...sessions.map(fileOf), file(markup, '')]);
  expect(await page.locator('img').count()).toBe(0);
  for (const place of ['#pupils', '#needs', '#activity-1 > .note', '.problems']) {
    expect(await page.locator(place).textContent()).toContain(markup);
  }
});

test.each([
  ['light', 1100],
  ['dark', 320],
])('%s at %i px, it has no axe violation and does not scroll sideways, empty or full', async (colorScheme, width) => {
  const page = await kit.visit(SERVED, { colorScheme, viewport: { width, height: 700 } });
  const check = async () => {
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  };
  await check();
  await page.setInputFiles('#files', AWKWARD);
  await page.locator('[data-fact]').first().waitFor();
  await check();
  await choose(page, 'Clear');
  await check();
  await confirm(page, 'Cancel');
  for (const name of ['Dev', 'W'.repeat(100)]) {
    await choose(page, name);
    await check();
    await backToClass(page);
  }
});

const pagesIn = pdf => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

test.each([7, 45])(
  'with %i activities it prints dark on white, with every mark, no control and no cut-off column',
  async weeks => {
    const everything = file('all.json', JSON.stringify([...largeClass(2, weeks)]));
    const page = await openWith(everything, { colorScheme: 'dark', viewport: { width: 700, height: 900 } });
    const pages = pagesIn(await page.pdf());
    await page.emulateMedia({ media: 'print' });
    await expect.poll(() => page.locator('.activity table:visible').count()).toBe(Math.min(weeks, 40));
    expect(await page.locator('#marks thead a:visible').count()).toBe(weeks);
    expect(await page.getByText('Only activities 6 to 45 of 45 are listed here').count()).toBe(weeks > 40 ? 1 : 0);
    expect(
      await page.locator('nav:visible, button:not(.link):visible, select:visible, details:not([open]):visible').count(),
    ).toBe(0);
    expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe('rgb(0, 0, 0)');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
    // Printing from the screen gives as many sheets as this, where everything is already unfolded.
    expect(pages).toBe(pagesIn(await page.pdf()));
  },
);

test('a pupil’s page shows change, and a year of every kind of fact prints on one sheet', async () => {
  const year = Array.from({ length: 40 }, (_, week) => {
    const named = { player: 'Ada', startedAt: new Date(2026, 0, 5 + 7 * week, 10).toISOString() };
    return [
      raceOf({ ...named, id: `race-${week}`, seed: `${week}`, target: 200 }, (_, n) => week > 19 || n % 2 === 0),
      recordOf(
        bondGame,
        { ...named, id: `bonds-${week}`, seed: `${week}`, difficulty: 'hard' },
        (week > 19 ? '++' : '+-').repeat(10),
      ),
    ];
  });
  const page = await openWith(file('year.json', JSON.stringify(year.flat())));
  await choose(page, 'Ada');
  expect(await page.locator('#sheet dd').allTextContents()).toEqual([
    '50% right',
    expect.stringMatching(/^100% right/),
    '► Steady',
    // These were missed in the first half of the year, and not asked since.
    ['66 ÷ 6', '180 ÷ 15', '9 × 11', '88 ÷ 8', '40 ÷ 10'].join(''),
  ]);
  expect(await page.getByRole('img', { name: /^Right answers by week/ }).getAttribute('aria-label')).toMatch(
    /5 Jan: 50%.*5 Oct: 100%$/,
  );
  const missed = which => page.locator(`.pair > :${which}-child td.missed`).count();
  expect([await page.locator('.pair').count(), (await missed('first')) > 50, await missed('last')]).toEqual([
    5,
    true,
    0,
  ]);
  const margin = { top: '0.6in', right: '0.6in', bottom: '0.6in', left: '0.6in' };
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format, margin }))).toBe(1);
  await page.goBack();
  await page.locator('#pupils').waitFor();
});
