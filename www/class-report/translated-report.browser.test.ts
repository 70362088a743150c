import { expect, test } from 'vitest';
import { useBrowser } from '../../test/support/browser';
import { download } from '../../test/support/class-page';
import { exampleClass, practiceOf, trickOf, year6Class } from '../../test/support/class-records';
import { SITES } from '../../test/support/site';
import { fileOf } from '../../test/support/teacher';
import { topicClass } from '../../test/support/topic-records';

const kit = useBrowser();

async function openIn(locale, sessions) {
  const page = await kit.visit(`${SITES.server}class.html`, { locale });
  await page.locator('#dialect').waitFor({ state: 'attached' });
  await page.setInputFiles('#files', sessions.map(fileOf));
  await page.locator('#pupils').waitFor();
  return page;
}

test('the CSV files of a German page are those of an English one', async () => {
  const sessions = [
    ...exampleClass(),
    ...year6Class(),
    ...topicClass(['year-4'], 2),
    trickOf({ player: 'Ada' }),
    practiceOf('Ada', 2, '++-++'),
  ];
  const filesIn = async locale => {
    const page = await openIn(locale, sessions);
    await page.selectOption('#dialect', 'comma');
    const buttons = page.locator('#tools button');
    const [byPupil, byAnswer] = await buttons.allTextContents();
    return [await download(page, byPupil), await download(page, byAnswer)];
  };
  const english = await filesIn('en-GB');
  expect(english.map(({ name }) => name)).toEqual(['class-by-pupil.csv', 'class-by-answer.csv']);
  expect(await filesIn('de-DE')).toEqual(english);
});

test('a teacher who asks for it gets the headings and the questions in their language', async () => {
  const page = await openIn('fr-FR', exampleClass());
  await page.check('#csv-translated');
  const { text } = await download(page, await page.locator('#tools button').nth(1).textContent());
  expect(text.split('\r\n').slice(0, 2)).toEqual([
    expect.stringContaining('Élève;Activité;'),
    expect.stringMatching(/;\d+ fois \d+;/),
  ]);
});

test('sums have the signs, words and decimal mark of the page’s language, and so do the worksheets', async () => {
  const page = await openIn('de-DE', year6Class());
  await page.locator('.question-table summary').first().click();
  expect(await page.locator('.question-table tbody th').allTextContents()).toEqual(
    expect.arrayContaining(['3,4 · 10', '3/4 von 24']),
  );
  await page.evaluate(() => (window.print = () => undefined));
  await page.click('#print-sheets');
  expect(await page.getAttribute('math-worksheet', 'lang')).toBe('de');
});
