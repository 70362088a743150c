import { describe, expect, test } from 'vitest';
import { readResultCode } from '../../src/engine';
import { handIn } from '../../src/locales/languages/hand-in/fr';
import { paramsIn, paramsOf, reload } from '../../test/support/address';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { part, press, sessionOf } from '../../test/support/play';
import { choose } from '../../test/support/pupil';
import { buttonNamed, useDownloads } from '../../test/support/site';
import { pick, rowsOf } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

const box = page => page.getByLabel('Your own list of facts');
const linkOf = page => page.inputValue('#link');
const notes = page => page.locator('.fields .clash p').allTextContents();
const problem = page => page.textContent('#facts-problem');
const sheetOf = page => page.getAttribute('#worksheet', 'href');
const firstQuestions = page => page.locator('#summary li').allTextContents();

async function build(query = '') {
  const page = await kit.visit(`/site/build.html?game=math-quiz&${query}`);
  await pick(page, 'Your own questions');
  return page;
}

async function expectLink(page, params) {
  await expect.poll(async () => paramsIn((await linkOf(page)) || 'a:')).toEqual({ game: 'math-quiz', ...params });
}

async function pasted(text, query) {
  const page = await build(query);
  await box(page).fill(text);
  return page;
}

const STORED = '3.4x10,3/4 of 24,25% of 80,half of 70,250000+50000,1/5+2/5,57:8=? r ?,0.3+?=1';
const YEAR_6 = {
  en: {
    text: 'Year 6 arithmetic\n\uf0b7\t3.4 x 10 = ....\na) ¾ of 24\n(3) 25% of 80\n- half of 70\n5\t250,000\t+\t50,000\n1/5 + 2/5\n57 ÷ 8 = ? r ?\n0.3 + __ = 1',
    answers: ['34', '18', '20', '35', '300000', '3/5', '7 r 1', '0.7'],
    copy: 'Copy result',
  },
  fr: {
    text: 'Calcul mental\n\uf0b7\t3,4 x 10 = ....\na) 3/4 de 24\n(3) 25 % de 80\n- la moitié de 70\n5\t250 000\t+\t50 000\n1/5 + 2/5\n57 ÷ 8 = ? reste ?\n0,3 + __ = 1',
    answers: ['34', '18', '20', '35', '300000', '3/5', '7 reste 1', '0,7'],
    copy: handIn.handInCopy,
  },
};

/** Types an answer. A remainder has a field of its own. */
async function answer(page, text, index) {
  const [first, rest] = text.split(/ \D+ /);
  const fields = page.locator('math-quiz input[type=text], math-quiz input:not([type])');
  await expect.poll(() => fields.first().inputValue()).toBe('');
  await fields.first().fill(first);
  if (rest) await fields.last().fill(rest);
  await fields.last().press('Enter');
  await expect.poll(async () => (await sessionOf(page)).attempts.length).toBe(index + 1);
}

describe.each(Object.entries(YEAR_6))('a Year 6 list in %s', (lang, { text, answers, copy }) => {
  const language = lang === 'en' ? {} : { lang };

  test('is shown with its answers, and is shared in the one form', { tags: 'quick' }, async () => {
    // The language comes after the list in the form, so a teacher may well choose it last.
    const page = await pasted(text);
    if (lang !== 'en') await page.selectOption('#lang', lang);
    await expectLink(page, { order: 'listed', facts: STORED, ...language });
    expect(await notes(page)).toEqual([`Line 1, “${text.split('\n')[0]}”, was skipped as a heading.`]);
    await page.getByText('See each answer (8 questions)').click();
    const rows = await rowsOf(page, '#readings');
    expect(rows.map(([line, , shown]) => [line, shown])).toEqual(answers.map((shown, i) => [`${i + 2}`, shown]));
    expect(await page.textContent('#sentence')).toBe(
      'Pupils answer 8 questions on 3.4 × 10, 3/4 of 24, 25% of 80 and 5 more. They come in your order. There is no timer.',
    );
    expect(await page.inputValue('#tag-snippet')).toContain(`facts="${STORED}"`);
    expect(paramsIn(await sheetOf(page))).toEqual(paramsIn(await linkOf(page)));
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await axeViolations(page)).toEqual([]);
  });

  test.each(['link', 'offline file'])('goes from its %s, across a reload, to the markbook', async way => {
    const builder = await pasted(text, `ask-name&feedback=end&lang=${lang}`);
    await expect.poll(() => linkOf(builder)).toContain('facts=');
    const address =
      way === 'link' ? await linkOf(builder) : (await download(builder, buttonNamed(builder, 'Offline HTML'))).address;
    const page = await kit.visit(address);
    await page.fill('#name', 'Zoë');
    await page.keyboard.press('Enter');
    await press(page, 'start');
    for (const [index, typed] of answers.entries()) {
      if (index === 3) {
        await page.reload();
        await page.locator('.card .main').click();
        // The game comes back once the list's reader has loaded, and Resume then takes the place of Start.
        await part(page, 'round').waitFor();
        await press(page, 'start');
      }
      await answer(page, typed, index);
    }
    await page.locator('.hand-in .main').click();
    await page.locator('.qr').first().waitFor();
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true }));
    await choose(page, copy);
    const handedIn = await page.locator('textarea').inputValue();
    expect(readResultCode(handedIn).value[0].settings).toMatchObject({ facts: STORED, order: 'listed' });

    const report = await kit.visit('/site/class.html');
    await report.getByLabel('Paste results').fill(handedIn);
    await choose(report, 'Add');
    await report.getByText('Question by question').click();
    const rows = await rowsOf(report, '.question-table');
    expect(rows.map(([, right, score]) => [right, score])).toEqual(YEAR_6.en.answers.map(right => [right, '1 of 1']));
  });

  test('is printed in the order that it is played, with its key', async () => {
    const builder = await pasted(text, `lang=${lang}`);
    await expect.poll(() => sheetOf(builder)).toContain('facts=');
    await builder.goto(new URL(await sheetOf(builder), builder.url()).href);
    await expect
      .poll(() => part(builder, 'key-answer').allTextContents())
      .toEqual(answers.flatMap(each => each.split(/ \D+ /)));
  });
});

describe('what could be read in two ways', () => {
  test('a French comma is refused, also after a reload, until the teacher says which', async () => {
    const page = await pasted('7 x 8\n3x1,5+2');
    await page.selectOption('#lang', 'fr');
    await reload(page);
    await expect.poll(() => problem(page)).toContain('Line 2: “3x1,5+2” can be read as one question or as two.');
    expect(await linkOf(page)).toBe('');
    await buttonNamed(page, 'It is one question').click();
    await expectLink(page, { order: 'listed', facts: '7x8,3x1.5+2', lang: 'fr' });
  });

  test('17/5 is said to be 3.4, and one press asks for a remainder, as it does for 10/3', async () => {
    const page = await pasted('17/5\n10/3');
    await expect.poll(() => problem(page)).toMatch(/^Line 2: “10\/3” .* To ask for a remainder/);
    await buttonNamed(page, 'Ask for a remainder').click();
    await expect
      .poll(() => notes(page))
      .toEqual(['Line 1: 17 ÷ 5 is 3.4. To ask for a remainder, write it like 17 ÷ 5 = ? r ?']);
    await choose(page, 'Ask for a remainder');
    await expectLink(page, { order: 'listed', facts: '17:5=? r ?,10:3=? r ?' });
  });

  test('German points group thousands, and the builder says so', async () => {
    const page = await pasted('250.000 + 50.000', 'lang=de');
    await expectLink(page, { order: 'listed', facts: '250000+50000', lang: 'de' });
    expect(await notes(page)).toEqual([expect.stringContaining('250.000 is read as 250000')]);
  });

  test('a change of language keeps the meaning, unless the teacher wants the other', async () => {
    const page = await pasted('1,250 x 4');
    await page.selectOption('#lang', 'fr');
    await expectLink(page, { order: 'listed', facts: '1250x4', lang: 'fr' });
    await buttonNamed(page, 'Read it as typed, in French').click();
    await expectLink(page, { order: 'listed', facts: '1.250x4', lang: 'fr' });
  });

  test('a link’s list has a question on each line, and stays as it was in any language', async () => {
    const page = await build('facts=3x1,5%2B2,3.125x8&lang=fr&seed=a');
    await expect.poll(() => box(page).inputValue()).toBe('3 × 1\n5 + 2\n3.125 × 8');
    await page.selectOption('#lang', 'de');
    await box(page).fill(`${await box(page).inputValue()}\n0,5 + 1`);
    await expectLink(page, { facts: '3x1,5+2,3.125x8,0.5+1', lang: 'de', seed: 'a' });
  });
});

describe('every line is asked', () => {
  const FAMILY = '7 x 8\n8 x 7\n? x 8 = 56';
  const facts = '7x8,8x7,?x8=56';

  test('in the teacher’s order, whatever length the list before had', async () => {
    const page = await build('facts=1x1,2x2,3x3,4x4&questions=4&teach');
    await box(page).fill(FAMILY);
    await expectLink(page, { order: 'listed', facts, teach: 'true' });
    expect(await firstQuestions(page)).toEqual(['7 × 8 = ?', '8 × 7 = ?', '? × 8 = 56']);
    expect(await page.getAttribute('#questions', 'placeholder')).toBe('3');
    await box(page).fill('');
    await expectLink(page, { teach: 'true' });
  });

  test('shuffled, with a seed for the worksheet, and a length that follows the edits', async () => {
    const page = await pasted(FAMILY);
    await page.getByLabel('Shuffled').check();
    await expectLink(page, { facts, questions: '3', seed: 'my-list' });
    expect(paramsIn(await sheetOf(page))).toEqual(paramsIn(await linkOf(page)));
    await reload(page);
    await box(page).press('Control+End');
    await box(page).pressSequentially('\n3/4 of 24');
    await expectLink(page, { facts: `${facts},3/4 of 24`, questions: '4', seed: 'my-list' });
    expect(new Set(await firstQuestions(page)).size).toBe(4);
    await box(page).fill('');
    await box(page).fill(`${FAMILY}\n3/4 of 24`);
    await expectLink(page, { facts: `${facts},3/4 of 24`, order: 'listed' });
    await page.getByLabel('Shuffled').check();
    await box(page).fill('');
    await box(page).fill(`${FAMILY}\n3/4 of 24`);
    await expectLink(page, { facts: `${facts},3/4 of 24`, questions: '4', seed: 'my-list' });
    await page.getByLabel('As listed').check();
    await expectLink(page, { facts: `${facts},3/4 of 24`, order: 'listed' });
  });

  test('unless the teacher has typed a number', async () => {
    const page = await build();
    await page.getByLabel('Number of questions').fill('2');
    await box(page).fill(FAMILY);
    await expect.poll(() => notes(page)).toEqual(['Your list has 3 questions, and only the first 2 will be asked.']);
    await buttonNamed(page, 'Make it 3 questions').click();
    await expectLink(page, { facts, order: 'listed' });
  });

  test('a race shows gaps, and its list becomes a quiz in order', async () => {
    const page = await kit.visit(`/site/build.html?game=mathmatic-race&no-repeats&target=3&facts=${facts}`);
    await expect.poll(async () => (await firstQuestions(page)).sort()).toEqual(['7 × 8', '8 × 7', '? × 8 = 56']);
    await pick(page, 'Quiz');
    await expectLink(page, { facts, order: 'listed' });
  });

  test.each([
    ['order=listed&facts=7x8,6x7&adaptive', /cannot be brought back/, 'Keep my order'],
    ['order=listed&facts=7x8,6x7&adaptive', /cannot be brought back/, 'Shuffle, and bring them back'],
    ['order=listed&facts=7x8,6x7&questions=9', /2 questions, not 9/, 'Make it 2 questions'],
    ['order=listed&facts=7x8,6x7&questions=9', /2 questions, not 9/, 'Shuffle, and repeat some'],
    ['facts=7x8,6x7,7x8&questions=2', /“7 × 8” is in your list more than once/, 'Ask every line, as listed'],
    ['facts=0.5x8&missing=operand', /changes nothing/, 'Ask them as written'],
  ])('%s is pointed out, and mended in one press', async (query, text, fix) => {
    const page = await build(query);
    await expect.poll(async () => (await notes(page))[0]).toMatch(text);
    await buttonNamed(page, fix).first().click();
    await expect.poll(async () => [await notes(page), await page.textContent('#problems')]).toEqual([[], '']);
  });
});

test('the limit for a slow answer can be changed, and turned off', async () => {
  const page = await build();
  await page.getByText('More choices', { exact: true }).click();
  await page.getByLabel('Seconds before an answer counts as slow').fill('10');
  await expect.poll(async () => (await paramsOf(page))['slow-after']).toBe('10');
  await page.getByLabel('Never count an answer as slow').check();
  await expectLink(page, { 'slow-after': 'off' });
});
