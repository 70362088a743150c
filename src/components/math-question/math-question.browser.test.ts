import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { enter, part, press, textOf } from '../../../test/support/play';
import { giveVoices, heard } from '../../../test/support/voices';
import { readSession } from '../../engine';

const kit = useBrowser();

const EGGS = `<math-question answer="24" unit="eggs">
  A box holds 6 eggs. How many are in <b>4</b> boxes?
  <span slot="explanation">Four sixes: 6, 12, 18, 24.</span>
</math-question>`;

const answers = page => page.evaluate(() => window.events);
const marks = async page => (await answers(page)).map(({ attempt }) => attempt.correct);
const lazy = { head: '<script type="module" src="/dist/lazy/math-question.js"></script>' };

test('a sum sits in its sentence, takes no focus, and checks an answer', { tags: ['quick'] }, async () => {
  const page = await kit.open('<p>Try one: <math-question ask="4 × 6"></math-question></p>');
  expect(await textOf(page, 'prompt')).toBe('4 × 6 =  4 times 6');
  expect((await page.locator('p').boundingBox()).height).toBeLessThan(60);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await enter(page, 24);
  expect(await textOf(page, 'feedback')).toBe('Right!');
  const [{ type, session, attempt, result }] = await answers(page);
  expect([type, result]).toEqual(['math-answer', { mark: 100, complete: true, passed: true }]);
  expect(attempt).toMatchObject({ operator: 'multiply', operands: [4, 6], given: 24, correct: true });
  expect(readSession(session).value).toEqual(session);
});

test('a miss shows the author’s explanation, and typing replaces it with another try', async () => {
  const page = await kit.open(EGGS);
  const explanation = page.getByText('Four sixes');
  expect(await explanation.isVisible()).toBe(false);
  await enter(page, 10);
  expect(await textOf(page, 'feedback')).toBe('Not quite. Look, then type the answer.');
  expect(await explanation.isVisible()).toBe(true);
  await page.keyboard.type('24 Eggs');
  await press(page, 'submit');
  expect(await explanation.isVisible()).toBe(false);
  expect((await answers(page)).map(({ result }) => result.passed)).toEqual([false, true]);
});

test('a missed sum gets its lesson', async () => {
  const page = await kit.open('<math-question ask="9 × 7"></math-question>', lazy);
  await enter(page, 61);
  await part(page, 'picture').waitFor();
  expect(await part(page, 'strategy-step').last().textContent()).toContain('9 × 7 = 63');
});

test('with nothing to explain, the second miss gives the answer', async () => {
  const page = await kit.open('<math-question answer="8">How many legs has a spider?</math-question>');
  await enter(page, 6);
  expect(await textOf(page, 'feedback')).toBe('Not quite. Try again.');
  await enter(page, 7);
  expect(await textOf(page, 'feedback')).toBe('Not quite. Type 8 to go on.');
});

test('a second press is no second try, text costs nothing, and a right answer stays', async () => {
  const page = await kit.open(EGGS);
  await enter(page, 'lots');
  expect(await textOf(page, 'feedback')).toBe('Type a whole number, like 12.');
  for (const typed of ['23', '24']) {
    await part(page, 'answer').fill(typed);
    await part(page, 'submit').dblclick();
  }
  await page.keyboard.type('5');
  await page.keyboard.press('Enter');
  expect([await marks(page), await part(page, 'answer').inputValue()]).toEqual([[false, true], '24']);
});

test.each([
  ['answer="-5"', '-5'],
  ['answer="0.7"', '.70'],
  ['answer="0,5" lang="de"', '0,50'],
  ['answer="1200"', '1,200'],
  ['answer="¾"', '6/8'],
  ['answer="1 1/4"', '5/4'],
  ['answer="7 r 1"', '7r1'],
  ['answer="2.50" unit="£"', '£2.5'],
  ['answer="75" unit="%"', '75%'],
  ['ask="3 + ? = 10"', '7'],
  ['ask="3/4 of 24" answer="18"', '18'],
  ['ask="Legs on a spider?" answer="8"', '8'],
])('with %s, %s is right', async (attributes, typed) => {
  const page = await kit.open(`<math-question ${attributes}>Work it out.</math-question>`, lazy);
  await part(page, 'answer').first().fill(typed);
  await press(page, 'submit');
  expect(await marks(page)).toEqual([true]);
});

test.each([
  ['', '“How many eggs?” needs an “answer”, like 24, 0.7, 3/4 or 7 r 1.'],
  ['answer="lots"', '“How many eggs?” has an “answer” that cannot be read. Write it like 24, 0.7, 3/4 or 7 r 1.'],
  ['ask="4 x 6" answer="25"', '“4 x 6” has a wrong answer.'],
])('with "%s" it says what is wrong, until that is put right', async (attributes, message) => {
  const page = await kit.open(`<math-question ${attributes}>How many eggs?</math-question>`, lazy);
  expect(await textOf(page, 'error')).toBe(message);
  await page.locator('math-question').evaluate(question => (question.answer = 24));
  await enter(page, 24);
  expect(await marks(page)).toEqual([true]);
});

describe('its content', () => {
  const PICTURE = `<math-question answer="3" speak><img alt="Three ducks." src="/site/icon-192.png"> How many?
    <span aria-hidden="true">🦆</span><span slot="explanation">Count them.</span></math-question>`;

  test('keeps the page’s styles, describes the field and names the record', async () => {
    const page = await kit.open(`<style>img { width: 40px }</style>${PICTURE}`);
    expect((await page.locator('img').boundingBox()).width).toBe(40);
    const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
    expect(nodes.find(({ role }) => role?.value === 'textbox').description.value).toBe('Three ducks. How many?');
    await enter(page, 3);
    expect((await answers(page))[0].attempt.text).toBe('“Three ducks. How many?”');
  });

  test('is read aloud only at a press', async () => {
    const page = await kit.open('<main></main>');
    await giveVoices(page, [{ lang: 'en-GB' }]);
    await page.locator('main').evaluate((main, html) => (main.innerHTML = html), PICTURE);
    await part(page, 'speak').waitFor();
    expect(await heard(page)).toEqual([]);
    await press(page, 'speak');
    expect(await heard(page)).toEqual(['Three ducks. How many?']);
  });

  test('may be the sentence around it', async () => {
    const page = await kit.open('<p>A spider has <math-question answer="8"></math-question> legs.</p>');
    await enter(page, 8);
    expect((await answers(page))[0].attempt.text).toBe('“A spider has … legs.”');
  });

  test('starts afresh when the page asks something else', async () => {
    const page = await kit.open(EGGS);
    await enter(page, 24);
    await page.locator('math-question').evaluate(question => {
      question.textContent = 'And in 5 boxes?';
      question.answer = '30';
    });
    expect([await part(page, 'answer').inputValue(), await part(page, 'feedback').count()]).toEqual(['', 0]);
    await enter(page, 30);
    expect(await marks(page)).toEqual([true, true]);
  });
});

test.each([
  ['the classic script', undefined],
  ['auto.js', '<script type="module" src="/dist/lazy/auto.js"></script>'],
])('with %s, the div form keeps its content and its explanation', async (_, head) => {
  const page = await kit.open(
    `<div data-math-element="math-question" data-answer="24" data-unit="eggs">How many?
       <span data-slot="explanation">Four sixes.</span></div>
     <p>And <span data-math-element="math-question" data-ask="2x3"></span></p>`,
    { head },
  );
  const [eggs, sum] = [0, 1].map(i => page.locator('math-question').nth(i));
  await part(eggs, 'unit').waitFor();
  expect(await page.getByText('Four sixes').isVisible()).toBe(false);
  await enter(eggs, 1);
  expect(await page.getByText('Four sixes').isVisible()).toBe(true);
  await enter(sum, 6);
  expect(await marks(page)).toEqual([false, true]);
});

test('a div whose content arrives in two parts keeps all of it', async () => {
  // The parser stops at a script as it does at the end of a network packet.
  const pause = `<script src="${kit.server.put('/pause.js', '')}"></script>`;
  const page = await kit.open(`<div data-math-element="math-question" data-answer="8">How many ${pause}legs?</div>`);
  await enter(page, 8);
  expect((await answers(page))[0].attempt.text).toBe('“How many legs?”');
});

test('fifty questions take one request, and share their style sheets', async () => {
  const fifty = Array.from({ length: 25 }, (_, i) => `<p><math-question ask="${i} + 1"></math-question></p>${EGGS}`);
  const page = await kit.open(fifty.join(''), lazy);
  await expect.poll(() => part(page, 'answer').count()).toBe(50);
  const { requests, sheets } = await page.evaluate(() => ({
    requests: performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).length,
    sheets: new Set([...document.querySelectorAll('math-question')].flatMap(q => q.shadowRoot.adoptedStyleSheets)).size,
  }));
  expect({ requests, sheets }).toEqual({ requests: 1, sheets: 3 });
});
