import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { SITES, visitHosted } from '../../test/support/site';

const kit = useBrowser();

const hosted = query => visitHosted(kit, `build.html?${query}`);

const posts = page => page.getByRole('link', { name: /^Post to/ });

test('Classroom and Teams are offered the pupils’ link and its title', async () => {
  const page = await hosted('game=math-quiz&topics=times-7&title=Week+3');
  const link = await page.inputValue('#link');
  const addresses = await posts(page).evaluateAll(all => all.map(({ href }) => href));
  expect(addresses.map(href => new URL(href)).map(url => [url.host, Object.fromEntries(url.searchParams)])).toEqual([
    ['classroom.google.com', { url: link, title: 'Week 3' }],
    ['teams.microsoft.com', { href: link, msgText: 'Week 3' }],
  ]);
});

test('a link with a pupil’s name is not offered to them', async () => {
  const page = await hosted('game=math-quiz&player=Ana');
  expect(await page.inputValue('#link')).toContain('player=Ana');
  expect(await posts(page).count()).toBe(0);
  await page.fill('#player', '');
  await expect.poll(() => posts(page).count()).toBe(2);
});

test.each(Object.entries(SITES))('nor is a link from %s, which pupils cannot open', async (_, site) => {
  const page = await kit.visit(`${site}build.html?game=math-quiz`);
  await page.locator('#local-warning').waitFor();
  expect(await posts(page).count()).toBe(0);
});
