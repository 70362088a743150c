import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { bondGame, writeResultCode, writeResultCodeParts } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { expectStored } from '../../test/support/class-page';
import { browserWithCamera, squaresOn } from '../../test/support/fake-camera';
import { choose, finish, NAMED } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { SITES } from '../../test/support/site';
import { expectStatus, keep, listClass, missingOn, paste, pupilsOn } from '../../test/support/teacher';
import { QR_CHARACTERS } from '../../src/browser/qr-picture';

const kit = useBrowser();
const squaresOf = text => encode(text, { ecc: 'M', border: 4 }).data;

async function withCamera(codes, site) {
  const context = await browserWithCamera(codes);
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const requests = [];
  page.on('request', request => requests.push(request.url().replace(/^.*\/site\//, '')));
  await page.goto(new URL(`${site}class.html`, kit.server.origin).href);
  return { page, requests };
}

test('the camera reads a pupil’s own screen, a code in parts and no stranger’s code, and shows who is missing', async () => {
  const tablet = await kit.visit(`/site/play.html?${NAMED}`);
  await finish(tablet, 'Zoë');
  await choose(tablet, 'Hand in');
  const long = writeResultCodeParts(
    [recordOf(bondGame, { id: 'long', player: 'Amir' }, '+~+'.repeat(250))],
    QR_CHARACTERS,
  );
  const codes = [await squaresOn(tablet), squaresOf('https://example.invalid/'), ...long.map(squaresOf)];
  const { page, requests } = await withCamera(codes, SITES.server);
  await page.getByText('Class list (optional)').click();
  await page.getByLabel('Class list').fill('Zoë Ash\nFay Cole');
  await choose(page, 'Use this list');
  expect(requests).not.toContain('class-scanner.js');

  await choose(page, 'Scan codes');
  for (const text of ['✓ Zoë Ash Math Game: 2 questions', 'That is not a result code', '2 Mar 2026 · 750 of 750']) {
    await page.waitForFunction(wanted => document.querySelector('#sighting').textContent.includes(wanted), text);
  }
  await expectStatus(page, '2 results scanned.');
  expect(await page.locator('.missing li').allTextContents()).toEqual(['Fay Cole']);
  expect(await axeViolations(page)).toEqual([]);
  const track = await page.locator('video').evaluateHandle(video => video.srcObject.getTracks()[0]);
  await choose(page, 'Done');
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended');
  expect(await pupilsOn(page)).toEqual(['Zoë Ash', 'Amir Not on the class list']);
  expect(await page.textContent('#status')).toBe('2 games from 2 pupils. 2 results scanned.');
  expect(requests.sort()).toEqual([
    'class-scanner.js',
    'class.css',
    'class.html',
    'class.js',
    'math-fact-map.js',
    'too-old.js',
  ]);
});

const ADA = squaresOf(writeResultCode([recordOf(bondGame, { player: 'Ada' }, '+')]));

test('who is missing counts every way in, lasts a reload, and is not changed by last week’s code', async () => {
  const names = Array.from({ length: 32 }, (_, i) => `Pupil ${i + 1}`);
  const result = (player, week) => ({
    ...recordOf(
      bondGame,
      { id: `${player} ${week}`, player, seed: `week-${week}`, startedAt: `2026-03-${week}T12:00:00.000Z` },
      '+',
    ),
    title: `Bonds ${week}`,
  });
  const shown = [...names.slice(25, 30).map(name => result(name, 17)), result('Pupil 31', 10), result('Pupil 1', 17)];
  const { page } = await withCamera(
    shown.map(record => squaresOf(writeResultCode([record]))),
    SITES.server,
  );
  await listClass(page, names.join('\n'));
  await paste(page, result('Pupil 32', 10), ...names.slice(0, 25).map(name => result(name, 17)));
  await keep(page, '4B');
  await choose(page, 'Scan codes');
  for (const tick of [
    '✓ Pupil 31 Bonds 10 · 10 Mar 2026 · 1 of 1 (Already in. )?This is from another activity',
    '✓ Pupil 1 Bonds 17 · 17 Mar 2026 · 1 of 1 Already in',
  ])
    await page.waitForFunction(
      wanted => document.querySelector('#sighting').textContent.replace(/\s+/g, ' ').match(wanted),
      tick,
    );
  await expectStatus(page, '7 results scanned.');
  expect([await page.textContent('.lists h3'), await missingOn(page)]).toEqual([
    'Still missing: 2',
    ['Pupil 31', 'Pupil 32'],
  ]);

  await expectStored(page);
  await page.reload();
  await expect.poll(() => missingOn(page)).toEqual(['Pupil 31', 'Pupil 32']);
  await page.locator('.picker select').selectOption({ index: 2 });
  expect(await missingOn(page)).toEqual(names.slice(0, 30));
});

test('a camera that will not start does not hide the others', async () => {
  const { page } = await withCamera([ADA], SITES.server);
  await page.evaluate(() => {
    const { mediaDevices } = navigator;
    const [open, list] = [mediaDevices.getUserMedia, mediaDevices.enumerateDevices].map(call =>
      call.bind(mediaDevices),
    );
    mediaDevices.enumerateDevices = async () => [{ kind: 'videoinput', deviceId: 'busy' }, ...(await list())];
    mediaDevices.getUserMedia = wanted =>
      (wanted.video.deviceId?.exact ?? 'busy') === 'busy'
        ? Promise.reject(new DOMException('', 'NotReadableError'))
        : open(wanted);
  });
  await choose(page, 'Scan codes');
  await expectStatus(page, '1 game from 1 pupil.');
  await choose(page, 'Other camera');
  await page.getByText('The camera could not be started').waitFor();
  await choose(page, 'Other camera');
  await page.getByText('✓ Ada').waitFor();
});

test('a scan clears the notice of the same code that came damaged', async () => {
  const code = writeResultCode([recordOf(bondGame, { player: 'Ada' }, '+')]);
  const { page } = await withCamera([ADA], SITES.server);
  await page.getByLabel('Paste results').fill(code.slice(0, -9));
  await choose(page, 'Add');
  await page.getByText('cut off or damaged').waitFor();
  await choose(page, 'Scan codes');
  await expectStatus(page, '1 result scanned.');
  expect(await page.textContent('#problems')).toBe('');
});

test('it works from disk', async () => {
  const { page } = await withCamera([ADA], SITES.disk);
  await choose(page, 'Scan codes');
  await expectStatus(page, '1 game from 1 pupil.');
});

test('a reader that does not load is named, and can be tried again', async () => {
  const { page } = await withCamera([ADA], SITES.server);
  await page.route('**/class-scanner.js', route => route.abort());
  await choose(page, 'Scan codes');
  await page.getByText('class-scanner.js did not load').waitFor();
  await page.unrouteAll();
  await choose(page, 'Try again');
  await expectStatus(page, '1 game from 1 pupil.');
});

test.each([
  ['NotAllowedError', 'The camera was refused.'],
  ['NotFoundError', 'No camera was found'],
  ['NotReadableError', 'Close any other program'],
  [null, 'starts with https'],
])('the fault %s is explained', async (name, explanation) => {
  const page = await kit.visit('/site/class.html');
  await page.evaluate(error => {
    const devices = error && {
      getUserMedia: () => Promise.reject(new DOMException('', error)),
      enumerateDevices: async () => [],
    };
    Object.defineProperty(navigator, 'mediaDevices', { value: devices });
  }, name);
  await choose(page, 'Scan codes');
  await expect.poll(() => page.textContent('#sighting')).toContain(explanation);
  expect(await page.textContent('#sighting')).toContain('Copy result');
});
