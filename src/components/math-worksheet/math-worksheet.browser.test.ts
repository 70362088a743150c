import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { LONGEST_QUESTION, MIXED_LIST, onEveryPaper, questionsOn } from '../../../test/support/paper';
import { answerProblem, part, press } from '../../../test/support/play';

const kit = useBrowser();

const scripts = (...files) => files.map(file => `<script src="/dist/${file}.js"></script>`).join('');
const modules = (...files) => files.map(file => `<script type="module" src="/dist/lazy/${file}.js"></script>`).join('');
const OWN_SCRIPT = scripts('math-worksheet', 'locales/fr', 'locales/ar', 'locales/ja');

const open = (attributes, options) =>
  kit.open(`<math-worksheet ${attributes}></math-worksheet>`, { head: OWN_SCRIPT, ...options });
const listed = facts => `order="listed" facts="${facts}"`;
const set = (page, values) =>
  page.locator('math-worksheet').evaluate((element, given) => void Object.assign(element, given), values);
const thirty = line => Array.from({ length: 30 }, (_, i) => line(i)).join();

test('it has the questions of a quiz with the same attributes, and no key', { tags: 'quick' }, async () => {
  const attributes = 'seed="week-3" questions="6" tables="7" missing="mixed" symbols="· :"';
  const page = await open(attributes);
  const [printed] = await questionsOn(page);
  expect([printed.length, await part(page, 'answer-key').count()]).toEqual([6, 0]);
  const quiz = await kit.open(`<math-quiz ${attributes}></math-quiz>`);
  await press(quiz, 'start');
  for (const asked of printed) expect(await answerProblem(quiz)).toBe(asked);
});

test('without a seed each element picks its own, and keeps it', async () => {
  const page = await kit.open('<math-worksheet></math-worksheet>'.repeat(2), { head: OWN_SCRIPT });
  const [first, second] = await questionsOn(page);
  expect(first).not.toEqual(second);
  await page.evaluate(() => {
    const [element, other] = document.querySelectorAll('math-worksheet');
    other.remove();
    document.body.append(Object.assign(element, { lang: 'fr', answerKey: true, versions: 2 }));
  });
  await expect.poll(() => part(page, 'key-heading').count()).toBe(2);
  expect((await questionsOn(page))[0]).toEqual(first);
});

test('any question has its boxes, and its answer in the key, in the language’s own marks', async () => {
  const page = await open(`lang="fr" answer-key ${listed('34/100, 1/5+2/5, 3/4 = ?/12, 57 ÷ 8 = ? r ?, 3-8')}`);
  expect(await questionsOn(page)).toEqual([
    ['34 ÷ 100 = ?', '1/5 + 2/5 = ?', '3/4 = ?/12', '57 ÷ 8 = ? reste ?', '3 − 8 = ?'],
  ]);
  expect(await part(page, 'key-answer').allTextContents()).toEqual(['0,34', '3/5', '9', '7', '1', '−5']);
});

test('neither a box nor the words for a screen reader tell anything of an answer', async () => {
  const page = await open(listed('1+1, 999x999, 1/5+2/5, 34/100, 3-8, 57 ÷ 8 = ? r ?'));
  const boxes = await part(page, 'gap').evaluateAll(gaps =>
    gaps.map(gap => `${gap.offsetWidth} ${gap.offsetHeight} ${gap.outerHTML}`),
  );
  expect([boxes.length, new Set(boxes).size]).toEqual([7, 1]);
  expect((await page.locator('.spoken').allTextContents()).map(text => text.trim())).toEqual([
    '1 plus 1',
    '999 times 999',
    '1 fifth plus 2 fifths',
    '34 divided by 100',
    '3 minus 8',
    '57 divided by 8 equals what remainder what',
  ]);
});

test('`sheets` gives each pupil a sheet, with the keys last, and names stay text', async () => {
  const page = await open('answer-key heading="Homework" facts="9+6" questions="1"');
  await set(page, { sheets: [{ player: '<i>Amir', facts: '7x8', link: 'https://example.org/' }, { player: 'Zoë' }] });
  await expect.poll(() => questionsOn(page)).toEqual([['7 × 8 = ?'], ['9 + 6 = ?']]);
  expect([await page.locator('.paper:last-of-type h2').allTextContents(), await part(page, 'qr').count()]).toEqual([
    ['Answers · Homework · <i>Amir', 'Answers · Homework · Zoë'],
    1,
  ]);
  await set(page, { sheets: [] });
  await expect.poll(() => part(page, 'page').count()).toBe(0);
});

test.each([
  [2331, 1],
  [2332, 0],
])('a link of %i bytes gives %i QR code', async (length, count) => {
  const page = await open(`link="${'a'.repeat(length)}"`);
  expect([(await questionsOn(page)).length, await part(page, 'qr').count()]).toEqual([1, count]);
});

test.each([
  [{ facts: '7x8\n5 ÷ 0' }, /line 2.*“5 ÷ 0”/i],
  [{ versions: 41 }, /“versions” must be a whole number from 1 to 40/],
  [{ size: 'big' }, /“size” must be/],
  [{ sheets: [{}, { tables: 'seven' }] }, /“tables” must be/],
  [{ sheets: [null] }, /“sheets”/],
  [{ sheets: 'Zoë' }, /“sheets”/],
])('%j shows its cause in place of the pages', async (values, cause) => {
  const page = await open('');
  await set(page, values);
  expect([await part(page, 'error').textContent(), await part(page, 'page').count()]).toEqual([
    expect.stringMatching(cause),
    0,
  ]);
});

test('it warns of an attribute that only a game has', async () => {
  const page = await open('');
  const warning = page.waitForEvent('console');
  await page.locator('math-worksheet').evaluate(element => element.setAttribute('adaptive', ''));
  expect((await warning).text()).toMatch(/^<math-worksheet>: "adaptive" is ignored/);
});

test.each([
  ['its own script', scripts('math-worksheet', 'locales/fr')],
  ['the all-in-one script', scripts('math-game-elements', 'locales/fr')],
  ['auto.js', modules('auto', 'locales/fr')],
])('%s makes one from a div, in the page’s language', async (_, head) => {
  const div = '<div data-math-element="math-worksheet" lang="fr" data-facts="half of 70" data-answer-key></div>';
  const page = await kit.open(div, { head });
  await expect.poll(() => page.textContent('.key')).toMatch(/^Corrigé.*la moitié de 70 = 35/);
});

test('its lazy module fetches its texts, which a game’s page does not', async () => {
  const page = await open('lang="fr"', { head: modules('math-worksheet', 'locales/fr') });
  await expect.poll(() => part(page, 'name-blank').textContent()).toBe('Nom');
  const game = await kit.open('<math-quiz lang="fr"></math-quiz>', { head: modules('math-quiz', 'locales/fr') });
  await press(game, 'start');
  expect(await game.evaluate(() => window.mathGameLocales.fr.sheetName)).toBeUndefined();
});

const LISTS = {
  facts: 'questions="30" missing="mixed"',
  'every form': listed(MIXED_LIST),
  'gaps in fractions': listed(thirty(i => `${i + 1}/4 = ?/12`)),
  remainders: listed(thirty(i => `${1157 + i} ÷ 12 = ? r ?`)),
  rounding: listed(thirty(i => `${469_800 + i} to the nearest 1000`)),
  'the longest questions': listed(thirty(i => LONGEST_QUESTION.replace('111', `${100 + i}`))),
};

describe.each(['en', 'fr', 'ar', 'ja'])('in %s', lang => {
  test.each(Object.keys(LISTS))('30 of %s take one page of any paper, and so does the key', async name => {
    const page = await open(`seed="a" lang="${lang}" answer-key ${LISTS[name]}`);
    expect(await onEveryPaper(page)).toEqual({ pages: [2], overflows: [] });
    expect((await questionsOn(page)).map(({ length }) => length)).toEqual([30]);
  });

  test('at 320 px the figures can be read, and nothing sticks out', async () => {
    const list = listed(`${MIXED_LIST},99999999 ÷ 7 = ? r ?`);
    const page = await open(`lang="${lang}" answer-key link="a" ${list}`, { viewport: { width: 320, height: 640 } });
    const faults = await page
      .locator('html, [part~=frame], .paper, li')
      .evaluateAll(boxes =>
        boxes
          .filter(box => box.scrollWidth > box.clientWidth + 1 || parseFloat(getComputedStyle(box).fontSize) < 15)
          .map(box => box.textContent),
      );
    expect([(await questionsOn(page)).flat().length, faults]).toEqual([31, []]);
  });
});

test.each(['DejaVu Sans', 'serif'])(
  'the longest name, title and link leave room for 30 questions in %s',
  async font => {
    const header = `heading="${'W'.repeat(100)}" player="${'Zoë '.repeat(25)}" link="${'a'.repeat(2331)}" versions="2"`;
    const page = await open(`style="--math-font: ${font}" ${header} ${listed(MIXED_LIST)}`);
    expect(await onEveryPaper(page)).toEqual({ pages: [2], overflows: [] });
  },
);

test('a key that is too long for a page is split between whole lists', async () => {
  const page = await open(
    `answer-key questions="200" facts="${thirty(i => LONGEST_QUESTION.replace('111', `${100 + i}`))}"`,
  );
  expect([(await onEveryPaper(page)).overflows, await part(page, 'answer-key').count()]).toEqual([[], 7]);
});

test('a dark theme and a small box print black, on whole pages', async () => {
  const head = `${OWN_SCRIPT}<link rel="stylesheet" href="/dist/themes/chalkboard.css">`;
  const page = await open('size="300" questions="30" answer-key', { head });
  expect(await onEveryPaper(page)).toEqual({ pages: [2], overflows: [] });
  await page.emulateMedia({ media: 'print' });
  const colours = await page
    .locator('.paper [part]')
    .evaluateAll(parts => parts.map(each => getComputedStyle(each).color));
  expect([...new Set(colours)]).toEqual(['rgb(0, 0, 0)']);
});
