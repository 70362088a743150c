import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { SITES } from '../../test/support/site';

const kit = useBrowser();

const build = (query, locale = 'fr-FR') => kit.visit(`${SITES.server}build.html${query}`, { locale });
const langsOf = async page => [
  await page.inputValue('#lang'),
  new URL(await page.inputValue('#link')).searchParams.get('lang'),
];

test.each(['', '?topics=times-7'])('a French teacher’s new activity at “%s” is in French', async query => {
  expect(await langsOf(await build(query))).toEqual(['fr', 'fr']);
});

test('an activity that exists keeps its language, and so does one that is set to English', async () => {
  expect(await langsOf(await build('?game=math-quiz&topics=times-7'))).toEqual(['', null]);
  const page = await build('');
  await page.selectOption('#lang', '');
  await page.reload();
  expect(await langsOf(page)).toEqual(['', null]);
});

test('an unchanged new activity follows a change of the teacher’s language', async () => {
  const page = await build('', 'en-GB');
  expect(await langsOf(page)).toEqual(['', null]);
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['de'] }));
  await page.reload();
  expect(await langsOf(page)).toEqual(['de', 'de']);
});

test('examples have the signs and the decimal mark of the teacher’s language', async () => {
  const page = await build('?game=math-quiz&order=listed&facts=3.4x10,56:8', 'de-DE');
  await expect.poll(() => page.locator('#summary li').allTextContents()).toEqual(['3,4 · 10 = ?', '56 : 8 = ?']);
});
