import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../scripts/project.js';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { tap } from '../../../test/support/click';
import { EXAMPLE_LIST, EXAMPLES } from '../../../test/support/equations';
import { call, enter, part, press, pressKeys, sessionOf, setHidden, textOf } from '../../../test/support/play';
import { giveVoices, heard } from '../../../test/support/voices';

const kit = useBrowser();

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const LONGEST = '(250000+50000)x(12.5-3.25)-25% of 8000+7^2';

const quiz = (facts, more = '') => `<math-quiz size="auto" order="listed" facts="${facts}" ${more}></math-quiz>`;

async function started(facts, more = '', { lang = 'en', ...options } = {}) {
  const head = SCRIPT + (lang === 'en' ? '' : `<script src="/dist/locales/${lang}.js"></script>`);
  const page = await kit.open(`<div lang="${lang}">${quiz(facts, more)}</div>`, { head, ...options });
  await press(page, 'start');
  return page;
}

/** Types into whichever field has the focus. */
async function type(page, text) {
  await page.keyboard.press('Shift');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

const marks = async page => (await sessionOf(page)).attempts.map(({ correct }) => correct);
const said = page => page.locator('#question').textContent();
const keysOf = page => part(page, 'key').evaluateAll(keys => keys.slice(11).map(key => key.firstChild.textContent));
const tapKey = (page, text) => tap(part(page, 'key').filter({ hasText: text }));

test('every kind of question is shown, answered, reviewed and drilled', { tags: ['quick'] }, async () => {
  const page = await started(EXAMPLE_LIST);
  for (const [i, [, plain, answer]] of EXAMPLES.entries()) {
    expect(await textOf(page, 'prompt')).toBe(plain);
    await type(page, i === 13 ? '3/10' : answer);
  }
  expect(await marks(page)).toEqual(EXAMPLES.map((_, i) => i !== 13));
  await press(page, 'details');
  expect(await part(page, 'given').nth(13).textContent()).toBe('✕ 3/10 3 tenths Not quite.');
  expect(await textOf(page, 'chip')).toBe('1/5 + 2/5 = 3/5 1 fifth plus 2 fifths equals 3 fifths');
  await press(page, 'details-back');
  await press(page, 'practise');
  await type(page, '6/10');
  expect(await marks(page)).toEqual([true]);
});

test('the race asks them too', async () => {
  const page = await kit.open('<mathmatic-race facts="3/4 = ?/12" target="2" round-seconds="off"></mathmatic-race>');
  await press(page, 'start');
  for (const typed of ['11', '9/12', '9']) await type(page, typed);
  expect([await marks(page), (await sessionOf(page)).outcome]).toEqual([[false, true, true], 'won']);
});

test('a copy of the question gets a hint and costs nothing, and a fact keeps its own rule', async () => {
  const page = await started('34/100, 1/5+2/5, 7x8');
  for (const [typed, hint, right] of [
    ['34/100', 'Type a whole number or a decimal, like 1.9.', '.34'],
    ['1/5+2/5', 'Type a whole number or a fraction, like 2/7.', '0.60'],
    ['5.6', 'Type a whole number, like 12.', '56'],
  ]) {
    await enter(page, typed);
    expect(await textOf(page, 'feedback')).toBe(hint);
    await enter(page, right);
  }
  expect(await marks(page)).toEqual([true, true, true]);
});

describe('the keypad', () => {
  test.each([
    ['7x8, 3+?=10', []],
    ['3/4 of 24, 2+3x4', []],
    ['7x8, 0.3+0.4', ['.']],
    ['7x8, 3-8', ['−']],
    ['7x8, 1/5+2/5', ['/']],
    ['7x8, 34/100, 3-8, 3/4+1/2', ['.', '−', '/', '␣']],
  ])('for %s adds %j, whichever question is on show', async (facts, keys) => {
    const page = await started(facts, 'keypad="on"');
    expect(await keysOf(page)).toEqual(keys);
    await type(page, '1');
    expect(await keysOf(page)).toEqual(keys);
  });

  test('types every form by touch, with the language’s decimal mark', async () => {
    const page = await started('0.3-1, 3/4+1/2, 57/8=? r ?', '', { lang: 'fr', ...PHONE });
    expect(await textOf(page, 'prompt')).toBe('0,3 − 1 = ?');
    for (const keys of ['−0,7', '1␣1/4', '7', '1']) {
      for (const key of keys) await tapKey(page, key);
      await tap(part(page, 'submit'));
    }
    expect(await marks(page)).toEqual([true, true, true]);
  });

  test.each([
    ['2+3x4', 'numeric'],
    ['0.3+0.4', 'decimal'],
    ['3-8', 'text'],
  ])('when it is off, %s asks the device for its %s keyboard', async (facts, mode) => {
    const page = await started(facts, 'keypad="off"');
    expect(await part(page, 'answer').getAttribute('inputmode')).toBe(mode);
  });
});

describe('a remainder', () => {
  const TWO = '57/8=? r ?, 9/2=? r ?';

  test('has two fields. Enter goes on to the second, and one too many costs nothing', async () => {
    const page = await started(TWO);
    expect(await page.getByRole('textbox', { name: 'Remainder' }).count()).toBe(1);
    await pressKeys(page, 7, 'Enter', 'Enter');
    expect([await textOf(page, 'feedback'), await marks(page)]).toEqual([expect.stringContaining('each box'), []]);
    await pressKeys(page, 1, 'Enter', 4, 'Tab', 1, 'Enter');
    expect(await marks(page)).toEqual([true, true]);
  });

  test('keeps both numbers through a pause', async () => {
    const page = await started(TWO);
    await pressKeys(page, 7, 'Tab', 1);
    await setHidden(page, true);
    await setHidden(page, false);
    await press(page, 'start');
    expect(await part(page, 'answer').evaluateAll(inputs => inputs.map(input => input.value))).toEqual(['7', '1']);
  });

  test('counts as 0 when time runs out before it is typed', async () => {
    const page = await started('56/8=? r ?', 'question-seconds="5"', { clock: true });
    await page.clock.runFor(3000);
    await pressKeys(page, 7);
    await page.clock.runFor(5000);
    expect(await marks(page)).toEqual([true]);
  });
});

test('a lesson shows and speaks the steps in order, and ends on the value', async () => {
  const page = await started('1/2+1/4, 7x8', 'teach speak');
  await giveVoices(page, [{ lang: 'en-GB' }]);
  await type(page, '2/6');
  expect(await part(page, 'strategy-step').locator('[aria-hidden]').allTextContents()).toEqual([
    '1/2 = 2/4',
    '2/4 + 1/4 = 3/4',
    '1/2 + 1/4 = 3/4',
  ]);
  await expect
    .poll(async () => (await heard(page)).at(-1))
    .toMatch(/1 half equals 2 quarters\..*Type 3 quarters to go on\.$/);
  await type(page, '1');
  expect(await textOf(page, 'feedback')).toBe('Type 3/4 to go on.');
  await type(page, '6/8');
  expect([await textOf(page, 'prompt'), await marks(page)]).toEqual(['7 × 8 = ?', [false]]);
});

test.each(['en', ...LANGUAGES])('in %s, every question fits 320 px and is said without signs', async lang => {
  const facts = [LONGEST, '1 1/2+3/17', '4698 nearest 100', 'half of 70', 'double 2.5', '-4+2^3', '57/8=? r ?'];
  const page = await started(facts.join(), '', { lang, ...PHONE });
  for (let left = facts.length; left > 0; left--) {
    const words = await said(page);
    expect(words).not.toMatch(/[+−×÷·:=?/%²³(){}]/);
    if (lang !== 'en') expect(words).not.toMatch(/\b(of|half|nearest|over|bracket|negative|remainder)\b/);
    const { left, right, size } = await part(page, 'prompt').evaluate(prompt => {
      const range = document.createRange();
      range.selectNodeContents(prompt);
      return { ...range.getBoundingClientRect().toJSON(), size: parseFloat(getComputedStyle(prompt).fontSize) };
    });
    expect([left >= 0, right <= 320, size >= 18], words).toEqual([true, true, true]);
    await type(page, words.includes('57') ? '7r1' : '1');
  }
});

test('a fraction is stacked, and signs are the language’s own', async () => {
  const page = await started('3/4 x 2.5 : 5', '', { lang: 'de' });
  expect(await textOf(page, 'prompt')).toBe('3/4 · 2,5 : 5 = ?');
  const [top, bottom] = await Promise.all(
    ['3', '4'].map(text => part(page, 'prompt').getByText(text, { exact: true }).boundingBox()),
  );
  expect([top.x, top.y + top.height <= bottom.y]).toEqual([bottom.x, true]);
});

test.each([
  ['facts="7x8, 0 x ? = 0"', '“facts”, line 2: “0 x ? = 0” has more than one answer.'],
  [
    'facts="10/3"',
    '“facts”, line 1: “10/3” has no exact answer within 6 decimal places. To ask for a remainder, write it like 10 ÷ 3 = ? r ?',
  ],
  ['factors="0-1000"', '“factors” must be a range within 0-999, like 10-20.'],
  ['sums="0-2"', '“sums” must be a range within 0-1000 whose top is 3 or more, like 10-20.'],
])('%s is refused with its cause', async (attribute, message) => {
  expect(await textOf(await kit.open(`<math-quiz ${attribute}></math-quiz>`), 'error')).toBe(message);
});

describe('“Slow”', () => {
  async function afterSlowAnswer(attributes) {
    const body = `${quiz('7x8', `id="quiz" ${attributes}`)}<session-analysis for="quiz"></session-analysis>`;
    const page = await kit.open(body, { clock: true });
    await press(page, 'start');
    await page.clock.runFor(10_000);
    await enter(page, 56);
    await page.clock.runFor(1000);
    await press(page, 'details');
    return page;
  }
  const saysSlow = page =>
    Promise.all(
      ['math-quiz', 'body > session-analysis'].map(async at =>
        (await textOf(page.locator(at), 'legend')).includes('Slow'),
      ),
    );
  const slowCells = page => page.locator('td[part~="slow"]').count();

  test('is never in a child’s own result of an untimed game', async () => {
    const page = await afterSlowAnswer('');
    expect([await saysSlow(page), await slowCells(page.locator('math-quiz'))]).toEqual([[false, true], 0]);
  });

  test.each([
    ['', true],
    ['slow-after="8"', false],
    ['slow-after="off"', false],
  ])('after seven seconds of a timed game with %j is %s', async (setting, isSlow) => {
    const page = await afterSlowAnswer(`question-seconds="20" ${setting}`);
    expect((await slowCells(page.locator('math-quiz'))) > 0).toBe(isSlow);
  });

  test('follows a change of the analysis’s own setting', async () => {
    const page = await afterSlowAnswer('');
    expect(await slowCells(page)).toBeGreaterThan(0);
    await page.locator('body > session-analysis').evaluate(element => element.setAttribute('slow-after', '12'));
    expect(await slowCells(page)).toBe(0);
  });
});

describe('with lazy modules', () => {
  async function open(body, names, onFeature) {
    const page = await kit.visit('about:blank', { clock: true });
    const scripts = [];
    page.on('request', request => request.resourceType() === 'script' && scripts.push(request.url()));
    if (onFeature) await page.route('**/features/**', onFeature);
    const head = names.map(name => `<script type="module" src="/dist/lazy/${name}.js"></script>`).join('');
    await page.goto(kit.server.put('/lazy.html', `<!doctype html><meta charset="utf-8">${head}${body}`));
    return { page, scripts };
  }

  test('a list of two-number facts loads nothing more before its first question', { tags: ['quick'] }, async () => {
    const { page, scripts } = await open(quiz('7 × 8, 8x7; 56/8 9+6'), ['math-quiz'], () => {});
    await part(page, 'start').waitFor();
    expect(scripts).toHaveLength(1);
    await press(page, 'start');
    expect(await textOf(page, 'prompt')).toBe('7 × 8');
  });

  test('any other list waits for its reader through an outage, and opens in the page’s language', async () => {
    const { page } = await open(quiz('half of 7', 'lang="fr"'), ['locales/fr', 'math-quiz'], route => route.abort());
    await part(page, 'error').waitFor();
    await press(page, 'start');
    expect(await part(page, 'answer').count()).toBe(0);
    await page.unrouteAll();
    await expect.poll(() => page.clock.runFor(15_000).then(() => part(page, 'answer').count())).toBe(1);
    await enter(page, '3,5');
    expect(await marks(page)).toEqual([true]);
    await press(page, 'details');
    await expect.poll(() => textOf(page, 'review')).toContain('la moitié de 7 = 3,5');
  });

  test('a bad list is named once its reader has loaded, though Start was pressed', async () => {
    const held = [];
    const { page } = await open(quiz('5/0'), ['math-quiz'], route => held.push(route));
    await press(page, 'start');
    await expect
      .poll(async () => (await Promise.all(held.splice(0).map(route => route.continue())), part(page, 'error').count()))
      .toBe(1);
    expect(await sessionOf(page)).toBe(null);
  });

  test('a record brings in the reader for its own list, and so does an analysis of it', async () => {
    const first = await started('1/5+2/5, 3-8');
    await type(first, '3/10');
    const session = await sessionOf(first);
    const { page } = await open('<math-quiz></math-quiz>', ['math-quiz']);
    await part(page, 'start').waitFor();
    await call(page, 'restore', session);
    await press(page, 'start');
    await enter(page, '-5');
    expect(await marks(page)).toEqual([false, true]);

    const other = (await open('<session-analysis></session-analysis>', ['session-analysis'])).page;
    await other.locator('session-analysis').evaluate((element, value) => (element.sessions = value), session);
    await expect.poll(() => textOf(other, 'chip')).toContain('1 fifth plus 2 fifths');
  });
});
