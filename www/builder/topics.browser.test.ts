import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { TOPICS } from '../../src/engine';
import de from '../../src/locales/languages/de';
import { paramsIn, paramsOf, queryOf, reload } from '../../test/support/address';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { questionsOn } from '../../test/support/paper';
import { part, press, sessionOf } from '../../test/support/play';
import { buttonNamed, translate, useDownloads } from '../../test/support/site';
import { pick, unfold } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

const build = (query = '', options = {}) => kit.visit(`/site/build.html?${query}`, options);
const topic = (page, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
const valuesOf = (page, selector) => page.locator(selector).evaluateAll(all => all.map(each => each.value));
const offered = page => valuesOf(page, '#topic-list input');
const linked = async page => paramsIn((await page.inputValue('#link')) || 'a:');
const expectLink = (page, params) => expect.poll(() => linked(page)).toEqual(params);
const list = page => page.getByLabel('Your own list of facts');
const QUIZ = { game: 'math-quiz', teach: 'true' };
const YOUNGEST = { answers: 'choose', pictures: 'true', speak: 'true', sound: 'true', questions: '10' };

describe.each([1280, 320])('at %i px', width => {
  async function afterTwoPresses() {
    const page = await build('', {
      viewport: { width, height: 720 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await pick(page, 'Ages 6–7');
    await topic(page, 'Subtracting across a ten').click();
    return page;
  }

  test('a topic’s link takes three presses', { tags: 'quick' }, async () => {
    const page = await afterTwoPresses();
    await buttonNamed(page, 'Copy link').click();
    await page.getByText('Copied.').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(paramsIn(link)).toEqual({ ...QUIZ, topics: 'subtract-ones-crossing' });
    const pupil = await kit.visit(link);
    await press(pupil, 'start');
    await expect.poll(() => sessionOf(pupil)).toMatchObject({ settings: { topics: ['subtract-ones-crossing'] } });
  });

  test('and so does its worksheet', async () => {
    const page = await afterTwoPresses();
    const [sheet] = await Promise.all([
      page.waitForEvent('popup'),
      page.getByRole('link', { name: 'Print a worksheet' }).click(),
    ]);
    await expect
      .poll(async () => (await questionsOn(sheet))[0])
      .toEqual(Array(20).fill(expect.stringMatching(/^\d\d − \d = \?$/)));
    await sheet.close();
  });

  test('axe finds nothing in any step, and nothing is too wide', async () => {
    const page = await afterTwoPresses();
    for (const step of [
      () => pick(page, 'Ages 8–9'),
      () => page.getByRole('searchbox').fill('fractions, counting'),
      () => pick(page, 'Worksheet'),
      () => pick(page, 'Tables check'),
    ]) {
      await step();
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
});

test('every topic is offered at its age, and the tables are not cards', async () => {
  const page = await build();
  for (const year of [1, 2, 3, 4, 5, 6]) {
    await pick(page, `Ages ${year + 4}–`);
    const ids = [`year-${year}`, ...TOPICS.filter(each => each.year === year).map(({ id }) => id)];
    expect(await offered(page)).toEqual(expect.arrayContaining(ids));
    expect(await valuesOf(page, '.topic-cards input')).toEqual(ids.filter(id => !/^(times|divide)-\d+$/.test(id)));
  }
  expect(await page.locator('.table-row input').count()).toBe(22);
  expect(await page.locator('label:has([value=unlike-fractions]) .fraction').count()).toBe(2);
});

test('topics of several ages are picked and removed with the keyboard, and make one saved activity', async () => {
  const page = await build();
  await translate(page);
  await page.getByRole('radio', { name: 'Ages 5–6' }).press('ArrowRight');
  await topic(page, 'A mix for ages 6–7').press('Space');
  await expectLink(page, { ...QUIZ, topics: 'year-2' });
  await topic(page, '5 times table').press('Space');
  await page.getByRole('searchbox').pressSequentially('percent');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expectLink(page, { ...QUIZ, topics: 'percentages-of,times-5' });
  await buttonNamed(page, 'Remove 5 times table').press('Enter');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('topics');
  await pick(page, 'Race');
  await expectLink(page, {
    game: 'mathmatic-race',
    topics: 'percentages-of',
    target: '30',
    'round-seconds': '60',
    teach: 'true',
  });
  expect(await page.textContent('#list-toggle')).toContain('(1)');
});

test('a search that finds nothing says what to try, and an age ends it', async () => {
  const page = await build();
  await page.getByRole('searchbox').fill('<b>money');
  await page.getByRole('status').getByText('No topic matches “<b>money”. Try one word').waitFor();
  expect(await offered(page)).toEqual([]);
  await pick(page, 'Ages 5–6');
  expect([await page.getByRole('searchbox').inputValue(), (await offered(page))[0]]).toEqual(['', 'year-1']);
});

test('the preview follows the choice, and a worksheet has only the choices that change paper', async () => {
  const page = await build('topics=doubles-10&seed=a&game=math-quiz');
  const preview = page.frameLocator('#preview iframe');
  await press(preview, 'start');
  await expect.poll(() => part(preview, 'frame').textContent()).toContain('double');
  await pick(page, 'Worksheet');
  await reload(page);
  await expect.poll(() => preview.locator('math-worksheet').getAttribute('topics')).toBe('doubles-10');
  await preview.getByText('double').first().waitFor();
  expect(await page.textContent('#sentence')).toBe(
    'A worksheet of 20 questions on “Doubles to 10 + 10”, with an answer key.',
  );
  expect(await page.locator('#teach, #question-seconds, #link, #gradebook').count()).toBe(0);
});

describe('one source of questions at a time', () => {
  test('what topics replace is hidden, stays out of the link, and comes back', async () => {
    const byHand = { game: 'math-quiz', tables: '7', operations: 'divide', factors: '2-5', missing: 'mixed' };
    const page = await build(`${new URLSearchParams(byHand)}`);
    await pick(page, 'Topics');
    await topic(page, 'Counting to 10').check();
    await pick(page, 'Hard');
    await expectLink(page, { game: 'math-quiz', ...YOUNGEST, topics: 'count-10', difficulty: 'hard' });
    expect(
      await page.locator('#tables, #sums, #factors, [name=operations], [name=missing], .fields .clash').count(),
    ).toBe(0);
    await pick(page, 'Facts by hand');
    await expectLink(page, { ...byHand, difficulty: 'hard' });
  });

  test('an address with topics loses only what they replace', async () => {
    const page = await build('game=mathmatic-race&topics=add-10&tables=x&sums=20&no-repeats&target=9');
    await expectLink(page, { game: 'mathmatic-race', topics: 'add-10', target: '9' });
  });

  test('a typed list outlasts every other choice, and a reload', async () => {
    const page = await build();
    await pick(page, 'Your own questions');
    await list(page).fill('7 x 8\n3/4 of 24');
    await pick(page, 'Topics');
    await topic(page, 'Counting to 10').check();
    await expectLink(page, { ...QUIZ, ...YOUNGEST, topics: 'count-10' });
    expect(await page.textContent('#source-note')).toContain('Your list is not asked now');
    for (const name of ['Tables check', 'Race', 'Find the pair', 'Your own questions']) await pick(page, name);
    expect(await list(page).inputValue()).toBe('7 x 8\n3/4 of 24');
    await expectLink(page, { ...QUIZ, facts: '7x8,3/4 of 24', order: 'listed' });
    await pick(page, 'Topics');
    await reload(page);
    await page.getByRole('button', { name: 'My activities' }).click();
    await buttonNamed(page.locator('#list li', { hasText: '3/4 of 24' }), 'Open').click();
    expect(await list(page).inputValue()).toBe('7 × 8\n3/4 of 24');
  });

  test('an address with a list and topics says which is asked', async () => {
    const page = await build('game=math-quiz&facts=7x8&topics=add-10');
    await page.locator('.fields .clash', { hasText: 'so the topics change nothing' }).waitFor();
    await buttonNamed(page, 'Clear the list').click();
    await expectLink(page, { game: 'math-quiz', topics: 'add-10' });
    expect(await topic(page, 'Adding up to 10').isChecked()).toBe(true);
  });

  test('the tables check is the real one, whatever was set before', async () => {
    const page = await build('game=math-quiz&topics=add-10&questions=5&question-seconds=20&adaptive&title=Mon');
    const before = await paramsOf(page);
    await pick(page, 'Tables check');
    await expectLink(page, { game: 'math-quiz', preset: 'tables-check', title: 'Mon' });
    await pick(page, 'Topics');
    await expectLink(page, { ...before, teach: 'true' });
  });
});

test.each([
  ['tables=7&target=40', 'game=mathmatic-race&target=40&tables=7', ['hand', 'mathmatic-race']],
  ['game=math-quiz&facts=7x8,6x7', null, ['list', 'math-quiz']],
  ['game=math-quiz&preset=tables-check', null, ['check', 'math-quiz']],
  ['game=math-quiz&preset=tables-check&tables=7', null, ['hand', 'math-quiz']],
  ['game=mystery-number&operations=add,multiply', null, ['mystery-number']],
  ['topics=Negatives,times_2', 'game=math-quiz&topics=negatives,times-2&teach=true', ['topics', '6', 'math-quiz']],
])('%s opens whole, on its own step', async (query, written, chosen) => {
  const page = await build(query);
  await expect.poll(() => queryOf(page)).toBe(written ?? query);
  expect(await valuesOf(page, ':is([name=source], [name=age], [name=game]):checked')).toEqual(chosen);
});

test('a pasted link with an unknown topic names the nearest, and one press takes it', async () => {
  const page = await build();
  await buttonNamed(page, 'Edit a link').click();
  await page.keyboard.insertText('https://school.example/play.html?game=math-quiz&topics=dubles-50,add-10');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.textContent('#topics-problem')).toMatch(/“dubles-50”. Did you mean doubles-50/);
  expect(await buttonNamed(page, 'Copy link').isEnabled()).toBe(false);
  await buttonNamed(page, 'Use “Doubles to 50 + 50”').click();
  await expectLink(page, { game: 'math-quiz', topics: 'add-10,doubles-50' });
});

test('packages and snippets are folded away, unless the address has a package’s setting', async () => {
  const shown = page => Promise.all([buttonNamed(page, 'SCORM 1.2').isVisible(), page.isVisible('#tag-snippet')]);
  expect(await shown(await build())).toEqual([false, false]);
  expect(await shown(await build('game=math-quiz&pass-mark=70'))).toEqual([true, false]);
});

test('a package is named after its topic, in the activity’s language', async () => {
  const page = await unfold(await build('game=math-quiz&topics=times-7&lang=de'));
  const { name, bytes } = await download(page, buttonNamed(page, 'SCORM 1.2'));
  expect(name).toBe('times-7-math-quiz-scorm-12.zip');
  expect(strFromU8(unzipSync(bytes)['imsmanifest.xml'])).toContain(
    `<title>${de['topic-times'].replace('{n}', '7')}</title>`,
  );
});
