// Links whose `facts` go beyond two-number facts. `www/builder/own-list.browser.test.ts` plays one to its hand-in.
import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { enter, part, press, sessionOf } from '../../test/support/play';
import { choose } from '../../test/support/pupil';
import { SITES } from '../../test/support/site';

const kit = useBrowser();
const play = (query, site = SITES.server) => kit.visit(`${site}play.html?game=math-quiz&${query}`);

test.each(Object.keys(SITES))(
  'from the %s, a bad line is named in the link’s language, before any name',
  async from => {
    const page = await play('ask-name&lang=fr&facts=7x8,3/4%20of%2024,0x?=0', SITES[from]);
    await expect.poll(() => page.getByRole('alert').innerText()).toMatch(/ligne 3\s: «\s0x\?=0\s» a plus/);
    expect(await page.locator('#name, math-quiz').count()).toBe(0);
  },
);

test.each([
  ['7x8,3/4+of+24).', '7x8,3/4 of 24'],
  ['7x8,6x7!', '7x8,6x7'],
  ['1/5+2/5,4+7+6,8+4=?+5', '1/5+2/5,4+7+6,8+4=?+5'],
])('a link that was typed as %s asks %s', async (typed, facts) => {
  const page = await play(`facts=${typed}`);
  await press(page, 'start');
  expect((await sessionOf(page)).settings.facts).toBe(facts);
});

test('a game without a name resumes after a reload', async () => {
  const page = await play('order=listed&feedback=end&facts=1/5%2B2/5,3-8');
  await press(page, 'start');
  await enter(page, '6/10');
  await expect.poll(async () => (await sessionOf(page)).attempts.length).toBe(1);
  await page.reload();
  await choose(page, 'Carry on');
  // Resume takes the place of Start once the list's reader has loaded.
  await part(page, 'round').waitFor();
  await press(page, 'start');
  await enter(page, '-5');
  await expect
    .poll(() => sessionOf(page))
    .toMatchObject({ outcome: 'finished', attempts: [{ correct: true }, { correct: true }] });
});

test('two-number facts load no checks, and any other list waits for them', async () => {
  const page = await kit.visit('about:blank', { clock: true });
  await page.route('**/libraries/checks.js', route => route.abort());
  await page.goto(`${kit.server.origin}/site/play.html?game=math-quiz&facts=7x8,9%2B6`);
  await part(page, 'start').waitFor();
  await page.goto(`${kit.server.origin}/site/play.html?game=math-quiz&facts=3-8`);
  await page.getByText('libraries/checks.js did not load').waitFor();
  await page.unrouteAll();
  await expect.poll(() => page.clock.runFor(15_000).then(() => part(page, 'start').count())).toBe(1);
});
