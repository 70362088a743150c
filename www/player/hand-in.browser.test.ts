import { expect, test } from 'vitest';
import { bondGame, readResultCode } from '../../src/engine';
import { useBrowser } from '../../test/support/browser';
import { part, press, sessionOf } from '../../test/support/play';
import { answerBoth, choose, copiedText, finish, giveName, NAMED } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { buttonNamed, SITES, translate, useDownloads } from '../../test/support/site';
import { NOTHING_STORED, storedBy } from '../../test/support/stored';

const kit = useBrowser();
const download = useDownloads();

const status = page => page.locator('.ways [role=status]').textContent();
const listed = page => page.locator('.results li p:last-child').allTextContents();

async function handIn(options, site = SITES.server) {
  const page = await kit.visit(`${site}play.html?${NAMED}&title=Week+3`, options);
  await finish(page);
  const session = await sessionOf(page);
  await choose(page, 'Hand in');
  await page.getByRole('img', { name: 'Show this code to your teacher.' }).waitFor();
  return { page, session };
}

test('Copy result puts one readable line and the code on the clipboard', { tags: 'quick' }, async () => {
  const { page, session } = await handIn({ permissions: ['clipboard-read', 'clipboard-write'] });
  await translate(page);
  await choose(page, 'Copy result');
  await expect.poll(() => status(page)).toMatch(/^Copied/);
  const [line, code, ...more] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect([line, more]).toEqual(['Zoë · Week 3 · 1 of 2 right', []]);
  expect(readResultCode(code).value).toMatchObject([
    { id: session.id, title: 'Week 3', attempts: [{ correct: true }, { correct: false }] },
  ]);
});

test('where nothing can be copied, it shows the text and does not say Copied', async () => {
  const { page } = await handIn();
  await page.evaluate(() => (document.execCommand = () => false));
  expect(await copiedText(page)).toContain('MGCODE2-');
  expect(await status(page)).toBe('Select this text and copy it.');
});

test('Share is there only where the device has it, and falls back when a frame forbids it', async () => {
  const { page } = await handIn();
  await page.evaluate(() => delete Navigator.prototype.share);
  await choose(page, 'Show');
  expect(await buttonNamed(page, 'Share').count()).toBe(0);
  await page.evaluate(() => {
    const refusals = ['AbortError', 'NotAllowedError'];
    navigator.share = ({ text }) => Promise.reject(new DOMException((window.shared = text), refusals.shift()));
  });
  await choose(page, 'Show');
  await choose(page, 'Share');
  expect([await page.evaluate(() => window.shared), await status(page)]).toEqual([
    expect.stringMatching(/^Zoë.*\nMGCODE2-/),
    '',
  ]);
  await choose(page, 'Share');
  await expect.poll(() => status(page)).toMatch(/^Copied|^Select/);
});

test.each(Object.entries(SITES))(
  'from %s, saving a file claims nothing and marks nothing, and New Game erases nothing',
  async (_, site) => {
    const { page, session } = await handIn({}, site);
    const { name, bytes } = await download(page, buttonNamed(page, 'Save file'));
    expect([name, JSON.parse(bytes)]).toEqual([
      'Zoë-week-3.json',
      { sender: expect.stringMatching(/^[\da-f]{1,6}$/), ...session, title: 'Week 3' },
    ]);
    expect(await status(page)).toBe('Look for Zoë-week-3.json in your downloads. If it is not there, use the code.');
    await choose(page, 'Back');
    await press(page, 'again');
    await answerBoth(page);
    await choose(page, 'Hand in');
    await expect.poll(() => listed(page)).toEqual(['Not handed in', 'Not handed in']);
    await choose(page, 'Hand in all 2 together');
    expect(readResultCode(await copiedText(page)).value).toHaveLength(2);
    await choose(page, 'My teacher has it');
    expect(await listed(page)).toEqual(['✓ Handed in', '✓ Handed in']);
  },
);

test('after handing in, the main button is for the next pupil, who sees none of it', { tags: 'quick' }, async () => {
  const { page } = await handIn();
  await buttonNamed(page, 'My teacher has it').dblclick();
  expect(await page.locator('button.main').allTextContents()).toEqual(['Next pupil']);
  await choose(page, 'Back');
  await part(page, 'again').waitFor();
  expect(await page.locator('header button.main').allTextContents()).toEqual(['Next pupil']);
  await choose(page, 'Next pupil');
  await giveName(page, 'Sam');
  await part(page, 'start').waitFor();
  expect(await page.locator('header button').allTextContents()).toEqual(['Not Sam?']);
});

test('a result is erased only after a question, which a double press does not answer', async () => {
  const { page } = await handIn();
  await buttonNamed(page, 'Erase').dblclick();
  expect(await listed(page)).toEqual(['Erase this result for good?']);
  await choose(page, 'Cancel');
  await choose(page, 'Erase');
  await choose(page, 'Erase');
  await part(page, 'start').waitFor();
  await expect.poll(() => storedBy(page)).toEqual(NOTHING_STORED);
});

test('a long result shows as numbered parts that take turns, none denser than version 22', async () => {
  const page = await kit.visit('/site/play.html?game=math-game&ask-name', { clock: true });
  await giveName(page, 'Zoë');
  await page
    .locator('math-game')
    .evaluate((game, session) => game.restore(session), recordOf(bondGame, { player: 'Zoë' }, '+-~'.repeat(200)));
  await choose(page, 'Hand in');
  const seen = [];
  for (let turn = 0; turn < 4; turn++) {
    seen.push(await page.textContent('figcaption'));
    expect(await page.locator('.qr').evaluate(svg => svg.viewBox.baseVal.width)).toBeLessThanOrEqual(17 + 4 * 22 + 8);
    await page.clock.runFor(800);
  }
  expect(seen).toEqual(['Part 1 of 2', 'Part 2 of 2', 'Part 1 of 2', 'Part 2 of 2']);
});

test('when its script does not load, that is said, and the screen opens once it has', async () => {
  const page = await kit.visit('about:blank', { clock: true });
  await page.route('**/hand-in.js', route => route.abort());
  await page.goto(`${kit.server.origin}/site/play.html?${NAMED}`);
  await finish(page);
  await choose(page, 'Hand in');
  expect(await page.getByRole('alert').textContent()).toContain('hand-in.js did not load');
  await page.unrouteAll();
  await expect.poll(() => page.clock.runFor(15_000).then(() => page.locator('.qr').count())).toBe(1);
});
