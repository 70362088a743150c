import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { QR_CHARACTERS } from '../../src/browser/qr-picture';
import { bondGame, writeResultCode, writeResultCodeParts } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { encoded } from '../../test/support/class-files';
import { asZip, exportOf } from '../../test/support/moodle-exports';
import { asXlsx } from '../../test/support/office-files';
import { choose, finish, NAMED } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { buttonNamed, SITES } from '../../test/support/site';
import { expectStatus, file, fileOf } from '../../test/support/teacher';

const kit = useBrowser();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const resultOf = (player, answers = '+++') => recordOf(bondGame, { id: player, player }, answers);
const codeOf = player => writeResultCode([resultOf(player)]);
const PARTS = writeResultCodeParts([resultOf('Amir', '+~+'.repeat(250))], QR_CHARACTERS);

const open = (options, site = SITES.server) => kit.visit(`${site}class.html`, options);
const expectPupils = (page, ...names) =>
  expect.poll(async () => (await page.locator('#pupils [data-pupil]').allTextContents()).sort()).toEqual(names);
const expectLeftOut = (page, ...patterns) =>
  expect
    .poll(() => page.locator('.problems li').allTextContents())
    .toEqual(patterns.map(pattern => expect.stringMatching(pattern)));

async function pasteText(page, text) {
  await page.getByLabel('Paste results').fill(text);
  await choose(page, 'Add');
}

async function pastePicture(page, png) {
  await page.evaluate(
    bytes => {
      const picture = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    },
    [...png],
  );
  await page.keyboard.press('ControlOrMeta+V');
}

/** A picture of QR codes side by side. `look` styles them, and the other options are those of a screenshot. */
async function pictureOf(texts, { look = '', scale = 1, ...options } = {}) {
  const svgs = texts.map(text => {
    const { data, size } = encode(text, { ecc: 'M', border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return `<svg viewBox="0 0 ${size} ${size}" width="${3 * size}" style="background:#fff"><path d="${squares.join('')}"/></svg>`;
  });
  const body = `<div style="margin:100px;${look}">${svgs.join(' ')}</div>`;
  return (await kit.open(body, { head: '', deviceScaleFactor: scale })).screenshot(options);
}

describe('a picture of a code', () => {
  test.each([
    ['light', SITES.server],
    ['dark', SITES.disk],
  ])('is read from a screenshot of a phone’s %s hand-in screen', async (colorScheme, site) => {
    const phone = await kit.visit(`/site/play.html?${NAMED}`, { colorScheme, viewport: { width: 390, height: 800 } });
    await finish(phone, 'Zoë');
    await choose(phone, 'Hand in');
    await phone.locator('.qr').waitFor();
    const screenshot = await phone.screenshot();
    const page = await open({}, site);
    await page.setInputFiles('#files', file('IMG_1.PNG', screenshot));
    await expectPupils(page, 'Zoë');
  });

  test('is read from a large, skewed and blurred JPEG, and from inverted colours', async () => {
    const look =
      'transform: perspective(900px) rotateY(18deg) rotate(8deg); filter: blur(.4px) contrast(.6); width: 400px';
    const photo = await pictureOf([codeOf('Ada')], { look, scale: 4, type: 'jpeg', quality: 60 });
    const inverted = await pictureOf([codeOf('Bo')], { look: 'filter: invert(1)' });
    const page = await open();
    await page.setInputFiles('#files', [file('photo.jpg', photo), file('inverted.png', inverted)]);
    await expectPupils(page, 'Ada', 'Bo');
  });

  test('may hold several, and in a zip takes its name from the pupil’s folder', async () => {
    const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Fay'];
    const zip = asZip({ 'Sam Lee_4_assignsubmission_file/shot.png': await pictureOf([codeOf('Sam')]) });
    const all = await pictureOf(names.map(codeOf));
    const page = await open();
    await page.setInputFiles('#files', [file('all.png', all), file('work.zip', zip)]);
    await expectPupils(page, ...names, 'Sam Lee');
    await expectLeftOut(page);
  });

  test('is pasted on the page or in the box, where its parts join', async () => {
    const pictures = [await pictureOf([PARTS[0]]), await pictureOf(PARTS.slice(1))];
    const page = await open(CLIPBOARD);
    await pastePicture(page, pictures[0]);
    await expectLeftOut(page, /^Pasted picture: The code in this picture: It has \d parts, and only 1 of them came/);
    await page.getByLabel('Paste results').focus();
    await pastePicture(page, pictures[1]);
    await expectPupils(page, 'Amir');
    await expectLeftOut(page);
  });

  test('that cannot be read is named with its cause', async () => {
    const [blank, other] = [await pictureOf([]), await pictureOf(['https://example.invalid/'])];
    const page = await open();
    await page.setInputFiles('#files', [
      file('cat.png', blank),
      file('link.png', other),
      file('cut.png', other.subarray(0, 30)),
      file('IMG_2.HEIC', '\0\0\0\x18ftypheic\0\0\0\0mif1heic'),
    ]);
    await expectLeftOut(
      page,
      /^cat.png: No QR code/,
      /^link.png: .* not a result code/,
      /^cut.png: .* damaged/,
      /^IMG_2.HEIC: .* Save it as JPEG/,
    );
  });
});

test('text that is pasted outside a field is added, and text with a picture of itself stays text', async () => {
  const picture = await pictureOf([]);
  const page = await open(CLIPBOARD);
  await page.evaluate(
    ([text, bytes]) => {
      const kinds = { 'text/plain': text, 'text/html': text, 'image/png': Uint8Array.from(bytes) };
      const blobs = Object.entries(kinds).map(([type, content]) => [type, new Blob([content], { type })]);
      return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    },
    [codeOf('Ada'), [...picture]],
  );
  await page.keyboard.press('ControlOrMeta+V');
  await expectPupils(page, 'Ada');
  await page.getByLabel('Paste results').press('ControlOrMeta+V');
  expect(await page.getByLabel('Paste results').inputValue()).toBe(codeOf('Ada'));
  await expectLeftOut(page);
});

test('a damaged code’s notice stays until that code comes whole, or it is dismissed', async () => {
  const picture = await pictureOf([codeOf('Cy')]);
  const page = await open();
  for (const name of ['Ada', 'Bo', 'Cy', 'Di', 'Di']) {
    await pasteText(page, `${name}\n${codeOf(name).slice(0, -9)}`);
    await expect.poll(() => page.getByLabel('Paste results').inputValue()).toContain(name);
  }
  await pasteText(page, codeOf('Ed'));
  await expectPupils(page, 'Ed');
  await expectLeftOut(page, /Ada/, /Bo/, /Cy/, /Di/);
  expect(await page.getByLabel('Paste results').inputValue()).toBe('');
  await pasteText(page, codeOf('Bo'));
  await expectLeftOut(page, /Ada/, /Cy/, /Di/);
  await page.setInputFiles('#files', [file('ada.txt', codeOf('Ada')), file('cy.png', picture)]);
  await expectLeftOut(page, /Di/);
  await choose(page, 'Dismiss');
  await expectLeftOut(page);
});

test('parts that come in separate pastes join, whatever comes between', async () => {
  const page = await open();
  await pasteText(page, PARTS[0]);
  await pasteText(page, codeOf('Bo'));
  await expectPupils(page, 'Bo');
  await pasteText(page, PARTS.slice(1).join('\n'));
  await expectPupils(page, 'Amir', 'Bo');
  await expectLeftOut(page);
});

describe('a file that is not Unicode', () => {
  const POLISH = exportOf('Łukasz Nowak', 'Michał Lis');
  const shown = page => page.locator('.held li').allTextContents();

  test('waits while the teacher picks its encoding, and is then added once, under the right names', async () => {
    const page = await open({ viewport: { width: 320, height: 700 } });
    const given = file('marks.csv', encoded(POLISH, 'windows-1250'));
    await page.setInputFiles('#files', [given, fileOf(resultOf('Zoë'))]);
    await expectStatus(page, '1 file is not added yet');
    await page.setInputFiles('#files', given);
    await pasteText(page, codeOf('Bo'));
    await expectPupils(page, 'Bo', 'Zoë');
    const picker = page.getByLabel('Encoding');
    await picker.focus();
    await picker.selectOption({ label: 'Cyrillic (Windows-1251)' });
    await expect.poll(() => shown(page)).toEqual(['Јukasz Nowak', 'Michaі Lis']);
    await picker.selectOption({ label: 'Central European (Windows-1250)' });
    await expect.poll(() => shown(page)).toEqual(['Łukasz Nowak', 'Michał Lis']);
    expect(await picker.evaluate(select => select === document.activeElement)).toBe(true);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await buttonNamed(page, 'Add with these names').dblclick();
    await expectPupils(page, 'Bo', 'Michał Lis', 'Zoë', 'Łukasz Nowak');
    await page.setInputFiles('#files', file('again.csv', POLISH));
    await expectStatus(page, '2 repeats counted once.');
    expect(await page.locator('.held').count()).toBe(0);
  });

  test('can be left out, and a double press settles only one of two with the same name', async () => {
    const page = await open();
    const files = ['Олена', 'Іван Бондар', 'Тарас'].map(name =>
      file('marks.csv', encoded(exportOf(name), 'windows-1251')),
    );
    await page.setInputFiles('#files', files);
    await buttonNamed(page, 'Leave it out').first().dblclick();
    await expect.poll(() => page.locator('.held').count()).toBe(2);
    await page.getByLabel('Encoding').first().selectOption('windows-1251');
    await choose(page, 'Add with these names');
    await expectPupils(page, 'Іван Бондар');
    expect(await page.locator('.held').count()).toBe(1);
  });
});

describe('the libraries', () => {
  const FILES = [
    fileOf(resultOf('Ada')),
    file('form.xlsx', asXlsx([[codeOf('Bo')]])),
    file('mail.eml', `Content-Transfer-Encoding: base64\r\n\r\n${btoa(codeOf('Cy'))}`),
    file('work.docx', asZip({ 'word/document.xml': `<w:p><w:t>${codeOf('Di')}</w:t></w:p>` })),
  ];

  test.each(Object.entries(SITES))('load from %s once each, and only for a file', async (_, site) => {
    const page = await open({}, site);
    const requests = [];
    page.on('request', request => requests.push(request.url().replace(/^.*\/site\//, '')));
    await pasteText(page, codeOf('Ed'));
    await expectPupils(page, 'Ed');
    expect(requests).toEqual([]);
    await page.setInputFiles('#files', [...FILES, ...FILES]);
    await expectPupils(page, 'Ada', 'Bo', 'Cy', 'Di', 'Ed');
    expect(requests).toEqual(['encodings', 'office', 'email'].map(name => `libraries/${name}.js`));
  });

  test('run under a strict content security policy with Trusted Types', async () => {
    const picture = await pictureOf([codeOf('Ed')]);
    const policy =
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; require-trusted-types-for 'script'";
    const page = await kit.visit('about:blank');
    await page.route('**/class.html', async route => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
    });
    await page.goto(`${kit.server.origin}/site/class.html`);
    await page.setInputFiles('#files', [...FILES, file('shot.png', picture)]);
    await expectPupils(page, 'Ada', 'Bo', 'Cy', 'Di', 'Ed');
  });

  test('that do not load are named, and are tried again', async () => {
    const page = await open();
    await page.route('**/libraries/*', route => route.abort());
    await page.setInputFiles('#files', FILES.slice(0, 2));
    await expectLeftOut(page, /encodings.js did not load/, /office.js did not load/);
    await page.unrouteAll();
    await page.setInputFiles('#files', FILES.slice(0, 2));
    await expectPupils(page, 'Ada', 'Bo');
    await expectLeftOut(page);
  });
});
