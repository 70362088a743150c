// Damaged links, on each page that reads an address. `www/shared/read-link.test.ts` has the many kinds of damage.
import { describe, expect, test } from 'vitest';
import { writeCheckedQuery } from '../../src/browser/link-check';
import { LANGUAGES } from '../../scripts/project.js';
import { LINK_TEXTS } from '../../src/locales/links';
import { addressOf, paramsOf } from '../../test/support/address';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { questionsOn } from '../../test/support/paper';
import { answerProblem, press, textOf } from '../../test/support/play';
import { addChild } from '../../test/support/practice';
import { buttonNamed, useDownloads } from '../../test/support/site';

const kit = useBrowser();
const download = useDownloads();

const CUT = 'This link was cut short';
const QUIZ = { game: 'math-quiz', tables: '7,8', questions: '12', seed: 'week-3' };
const QUIZ_QUERY = 'game=math-quiz&tables=7,8&questions=12&seed=week-3';
/** What release 7454d75 asks first for that quiz. */
const QUESTIONS = ['10 × 8', '7 × 7', '9 × 8'];

const open = (file, options) => kit.visit(`/site/${file}`, options);
const alertsOn = async page => (await page.getByRole('alert').allInnerTexts()).join('\n').replace(/\s+/g, ' ').trim();

async function firstQuestions(page) {
  await press(page, 'start');
  const asked = [];
  while (asked.length < 3) {
    await expect.poll(() => textOf(page, 'prompt')).not.toBe(asked.at(-1));
    asked.push(await textOf(page, 'prompt'));
    await answerProblem(page);
  }
  return asked;
}

/** For each page: a link's parameters, the name of one, and a check that the page shows what the link meant. */
const PAGES = {
  'play.html': [QUIZ, 'tables', async page => expect(await firstQuestions(page)).toEqual(QUESTIONS)],
  'sheet.html': [
    QUIZ,
    'tables',
    page =>
      expect
        .poll(async () => (await questionsOn(page))[0]?.slice(0, 3))
        .toEqual(QUESTIONS.map(question => expect.stringContaining(question))),
  ],
  'board.html': [
    QUIZ,
    'tables',
    async page => {
      await press(page, 'start');
      expect(await page.locator('[part=prompt]').textContent()).toContain(QUESTIONS[0]);
    },
  ],
  'build.html': [QUIZ, 'tables', page => expect.poll(() => paramsOf(page)).toEqual(QUIZ)],
  'practice.html': [
    { lang: 'en', topics: 'times-7,times-12' },
    'topics',
    async page => {
      await addChild(page, 'Zoë');
      await expect.poll(() => page.locator('[part~=tile]').count()).toBe(2);
    },
  ],
};

describe.each(Object.entries(PAGES))('%s', (file, [params, name, showsWhatWasMeant]) => {
  const query = writeCheckedQuery(params);

  test('says that its link was cut short, wherever in the query that was', async () => {
    const page = await open(`${file}?c`);
    // The pages share one reader, whose own test tries every position.
    for (let end = 1; end < query.length; end += 12) {
      await page.goto(`${kit.server.origin}/site/${file}?${query.slice(0, end)}`);
      await page.getByRole('alert').filter({ hasText: CUT }).waitFor();
      expect(await page.locator('main > math-quiz, .paper, math-practice').count()).toBe(0);
    }
    expect(await axeViolations(page)).toEqual([]);
  });

  test.each([
    ['a bracket and a full stop', `${query}).`],
    ['a second query', `${query}?utm_source=mail&authuser=1`],
    ['&#038;', query.replaceAll('&', '&#038;')],
    ['&amp; and a comma', `${query.replaceAll('&', '&amp;')},`],
  ])('shows what was meant after %s', async (_, damaged) => {
    await showsWhatWasMeant(await open(`${file}?${damaged}`));
  });

  test('names the parameter and the language that were meant', async () => {
    const typed = name.slice(0, -1);
    const page = await open(`${file}?${new URLSearchParams(params).toString().replace(name, typed)}&lang=sp`);
    await expect.poll(() => alertsOn(page)).toContain(`“${typed}” is not known. Did you mean “${name}”?`);
    expect(await alertsOn(page)).toContain('“lang=sp” is not known. Did you mean “lang=es”?');
  });

  test('tells a teacher who has edited the link how to go on', async () => {
    const edited = writeCheckedQuery({ ...params, [name]: params[name].replace('7', '6') }).replace(/(=\D*)6,/, '$17,');
    const page = await open(`${file}?${edited}`);
    await expect.poll(() => alertsOn(page)).toContain('if you changed the link by hand, delete');
    const [, part] = /delete “(.+)” from it/.exec(await alertsOn(page));
    await page.goto((await addressOf(page)).replace(part, ''));
    await showsWhatWasMeant(page);
  });
});

describe('a pupil’s page', () => {
  test.each([
    [QUIZ_QUERY, QUESTIONS],
    [`${QUIZ_QUERY}.`, ['4 × 7', '8 × 12', '2 × 7']],
    ['GAME=math-quiz&amp;operations=+,-&sums=10-20&seed=a+b&lang=sv&fbclid=1', ['15 − 8', '9 + 5', '10 − 7']],
    ['game=math-quiz&facts=9+6,7x8,56/8,12-5&seed=(1)&title=Ready?', ['9 + 6', '12 − 5', '56 ÷ 8']],
  ])('asks for %s what release 7454d75 asked', async (query, questions) => {
    expect(await firstQuestions(await open(`play.html?${query}`))).toEqual(questions);
  });

  test('plays the builder’s own link with a full stop after it, and loads no explanation', async () => {
    const builder = await open(`build.html?${QUIZ_QUERY}`);
    const page = await kit.visit(`${await builder.locator('#link').inputValue()}.?utm_source=mail`);
    expect(await firstQuestions(page)).toEqual(QUESTIONS);
    expect(await page.evaluate(() => 'mathGameExplainFault' in window)).toBe(false);
  });

  test('says that a link with no query was cut short', { tags: 'quick' }, async () => {
    const page = await open('play.html');
    await expect.poll(() => alertsOn(page)).toContain(CUT);
  });

  test('says so in the device’s language, since the link’s is the first thing to be cut off', async () => {
    const page = await open(`play.html?${writeCheckedQuery({ ...QUIZ, lang: 'de' }).slice(0, -8)}`, { locale: 'de' });
    await expect.poll(() => alertsOn(page)).toContain(LINK_TEXTS.de.linkCut);
    expect(Object.keys(LINK_TEXTS).sort()).toEqual(['en', ...LANGUAGES].sort());
  });

  test('shows a misspelt name as text', async () => {
    const page = await open('play.html?game=math-quiz&<tables>=7');
    await expect.poll(() => alertsOn(page)).toContain('“<tables>” is not known');
  });

  test('in an offline file needs no other file for a language that the site lacks', async () => {
    const builder = await open(`build.html?${QUIZ_QUERY}&lang=sv`);
    const { address } = await download(builder, builder.getByRole('button', { name: 'Offline HTML' }));
    expect(await firstQuestions(await kit.visit(address))).toEqual(QUESTIONS);
  });
});

describe('the builder', () => {
  const cutQuery = writeCheckedQuery(QUIZ).replace(/&seed.*/, '');
  const { seed, ...whatIsLeft } = QUIZ;

  test('stores nothing of a damaged link until the teacher opens it anyway, with the names that were meant', async () => {
    const page = await open(`build.html?${QUIZ_QUERY.replace('tables', 'tabels')}&lang=sp`);
    await expect.poll(() => alertsOn(page)).toContain('The link was not opened.');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await buttonNamed(page, 'Open it anyway').click();
    await expect.poll(() => paramsOf(page)).toEqual({ ...QUIZ, lang: 'es' });
    await expect.poll(() => alertsOn(page)).toBe('');
  });

  test('says that a pasted link was cut short', async () => {
    const page = await open('build.html');
    await buttonNamed(page, 'Edit a link').click();
    await page.getByLabel('Paste a pupil’s link').fill(`Homework: https://school.example/play.html?${cutQuery}`);
    await buttonNamed(page, 'Open link').click();
    await expect.poll(() => alertsOn(page)).toContain(CUT);
    await buttonNamed(page, 'Open it anyway').click();
    await expect.poll(() => paramsOf(page)).toEqual(whatIsLeft);
  });

  test('hears from a worksheet that its link was cut short', async () => {
    const page = await open(`sheet.html?${cutQuery}`);
    await page.getByRole('link', { name: 'Change the activity' }).click();
    await buttonNamed(page, 'Open it anyway').click();
    await expect.poll(() => paramsOf(page)).toEqual(whatIsLeft);
  });
});
