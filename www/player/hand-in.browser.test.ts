import { expect, test } from 'vitest';
import { readResultCode } from '../../src/engine';
import { useBrowser } from '../../test/support/browser';
import { call, part, press, sessionOf } from '../../test/support/play';
import { answerBoth, choose, copiedText, finish, giveName, NAMED } from '../../test/support/pupil';
import { buttonNamed, SITES, translate, useDownloads } from '../../test/support/site';
import { NOTHING_STORED, storedBy } from '../../test/support/stored';

const kit = useBrowser();
const download = useDownloads();

const status = page => page.locator('math-hand-in').getByRole('status').textContent();
const listed = page => part(page, 'result-item').locator('p:last-child').allTextContents();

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
  expect(await part(page, 'primary').allTextContents()).toEqual(['Next pupil']);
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

test('when its script does not load, that is said, and the screen opens once it has', async () => {
  const page = await kit.visit('about:blank', { clock: true });
  await page.route('**/math-hand-in.js', route => route.abort());
  await page.goto(`${kit.server.origin}/site/play.html?${NAMED}`);
  await finish(page);
  await choose(page, 'Hand in');
  expect(await page.getByRole('alert').textContent()).toContain('math-hand-in.js did not load');
  await page.unrouteAll();
  await expect.poll(() => page.clock.runFor(15_000).then(() => page.locator('.qr').count())).toBe(1);
});

test('a pupil who has lost the connection during play hands in, in their language', async () => {
  const { default: texts } = await import('../../src/locales/languages/de');
  const page = await kit.visit('about:blank');
  const loaded = ['math-hand-in.js', 'handIn.js'].map(file => page.waitForResponse(`**/${file}`));
  await page.goto(`${kit.server.origin}/site/play.html?${NAMED}&lang=de`);
  await Promise.all(loaded.map(async response => (await response).finished()));
  await page.getByLabel(texts.playAskName).fill('Zoë');
  await choose(page, texts.next);
  await press(page, 'start');
  await page.route('**/*.js*', route => route.abort());
  await call(page, 'end');
  await choose(page, texts.playHandIn);
  await choose(page, texts.handInDone);
  expect(await listed(page)).toEqual([`✓ ${texts.handedIn}`]);
});

test('it opens with the focus on the pupil’s name, and a double press on Hand in presses nothing there', async () => {
  const page = await kit.visit(`/site/play.html?${NAMED}`);
  await finish(page);
  await buttonNamed(page, 'Hand in').dblclick();
  await expect.poll(() => page.locator('math-hand-in :focus').allTextContents()).toEqual(['Zoë']);
  expect(await listed(page)).toEqual(['Not handed in']);
});
