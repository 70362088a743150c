import { encode } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { bondGame, writeResultCode, writeResultCodeParts } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { browserWithCamera, squaresOn } from '../../test/support/fake-camera';
import { choose, finish, NAMED } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { SITES } from '../../test/support/site';
import { expectStatus, pupilsOn } from '../../test/support/teacher';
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
  for (const text of ['✓ Zoë Ash 1 of 2', 'That is not a result code', '✓ Amir 750 of 750']) {
    await page.waitForFunction(wanted => document.querySelector('#sighting').textContent.includes(wanted), text);
  }
  await expectStatus(page, '2 results scanned.');
  expect(await page.locator('#missing li').allTextContents()).toEqual(['Fay Cole']);
  expect((await page.locator('#scanned li').allTextContents()).sort()).toEqual([
    '✓ Amir (not on the list)',
    '✓ Zoë Ash',
  ]);
  expect(await axeViolations(page)).toEqual([]);
  const track = await page.locator('video').evaluateHandle(video => video.srcObject.getTracks()[0]);
  await choose(page, 'Done');
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended');
  expect(await pupilsOn(page)).toEqual(['Zoë Ash Needs help', 'Amir']);
  expect(await page.textContent('#status')).toBe('2 games from 2 pupils. 1 needs help. 2 results scanned.');
  expect(requests.sort()).toEqual(['class-scanner.js', 'class.css', 'class.html', 'class.js', 'too-old.js']);
});

const ADA = squaresOf(writeResultCode([recordOf(bondGame, { player: 'Ada' }, '+')]));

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
    const devices = error && { getUserMedia: () => Promise.reject(new DOMException('', error)) };
    Object.defineProperty(navigator, 'mediaDevices', { value: devices });
  }, name);
  await choose(page, 'Scan codes');
  await expect.poll(() => page.textContent('#sighting')).toContain(explanation);
  expect(await page.textContent('#sighting')).toContain('Copy result');
});
