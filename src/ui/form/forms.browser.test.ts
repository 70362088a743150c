import { describe, expect, test } from 'vitest';
import { pageHtml, SCRIPT, useBrowser } from '../../../test/support/browser';
import { answerProblem, answerPuzzle, enter, part, press, sessionOf, textOf } from '../../../test/support/play';
import { readResultCode, resultOf } from '../../engine';

const kit = useBrowser();

const QUIZ = '<math-quiz name="check" questions="2" pass-mark="100" required></math-quiz>';

const posted = page => page.evaluate(() => Object.fromEntries(new FormData(document.forms[0])));
const isValid = page => page.evaluate(() => document.forms[0].checkValidity());
const submits = page => page.evaluate(() => window.submits);
const set = (page, selector, values) =>
  page.locator(selector).evaluate((each, own) => void Object.assign(each, own), values);

async function play(page, ...marks) {
  for (const right of marks) await answerProblem(page, right);
}

const WITHOUT_INTERNALS =
  '<script>delete HTMLElement.prototype.attachInternals; delete window.ElementInternals</script>';

describe.each([
  ['with ElementInternals', SCRIPT],
  ['without ElementInternals', WITHOUT_INTERNALS + SCRIPT],
  ['from lazy modules', '<script type="module" src="/dist/lazy/auto.js"></script>'],
])('%s', (_, head) => {
  async function openForm(controls, options) {
    const page = await kit.open(
      `<form onsubmit="event.preventDefault(); submits++"><fieldset>${controls}</fieldset>
         <button id="send">Send</button><button id="reset" type="reset">Reset</button></form><script>submits = 0</script>`,
      { head, ...options },
    );
    await page.waitForFunction(() => 'validity' in document.querySelector('fieldset > [name]'));
    return page;
  }

  test('a game posts its best mark and that game’s code, and is invalid until it is passed', async () => {
    const page = await openForm(QUIZ);
    expect([await posted(page), await isValid(page)]).toEqual([{ check: '', 'check-code': '' }, false]);
    await press(page, 'start');
    await play(page, true, false);
    await page.click('#send');
    expect([(await posted(page)).check, await submits(page)]).toEqual(['50', 0]);
    expect(await page.locator('math-quiz').evaluate(quiz => quiz.validationMessage)).toBe(
      'To pass, finish a game with 100% or more.',
    );
    await press(page, 'practise');
    await play(page, true);
    expect([(await posted(page)).check, await isValid(page)]).toEqual(['50', false]);

    await press(page, 'again');
    await play(page, true, true);
    const { id } = await sessionOf(page);
    await press(page, 'again');
    await play(page, false);
    const values = await posted(page);
    const [session] = readResultCode(values['check-code']).value;
    expect([values.check, session.id, resultOf(session).mark]).toEqual(['100', id, 100]);
    expect(await submits(page)).toBe(0);
    await page.click('#send');
    expect(await submits(page)).toBe(1);
  });

  test('a listener of math-end finds the mark in the form already', async () => {
    const page = await openForm('<math-game name="bonds" questions="1" autostart required></math-game>');
    await page.evaluate(() => addEventListener('math-end', () => document.forms[0].requestSubmit(), { capture: true }));
    await answerPuzzle(page);
    expect([await submits(page), (await posted(page)).bonds]).toEqual([1, '100']);
  });

  test('another player’s game does not post the last player’s pass', async () => {
    const page = await openForm(QUIZ);
    await press(page, 'start');
    await play(page, true, true);
    await set(page, 'math-quiz', { player: 'Amir' });
    await press(page, 'again');
    expect([(await posted(page)).check, await isValid(page)]).toEqual(['', false]);
  });

  test('reset goes back to before any play, unless the page cancels it', async () => {
    const page = await openForm(`${QUIZ}<math-question name="one" ask="4x6"></math-question>`);
    const [quiz, question] = ['math-quiz', 'math-question'].map(tag => page.locator(tag));
    await press(quiz, 'start');
    await play(quiz, true);
    await enter(question, 24);
    await page.evaluate(() =>
      document.forms[0].addEventListener('reset', event => event.preventDefault(), { once: true }),
    );
    await page.click('#reset');
    expect(await posted(page)).toMatchObject({ check: '50', one: '100' });
    await page.click('#reset');
    expect(await posted(page)).toEqual({ check: '', 'check-code': '', one: '', 'one-code': '' });
    expect([await sessionOf(page), await part(question, 'answer').inputValue()]).toEqual([null, '']);
    await press(quiz, 'start');
    await play(quiz, true, true);
    expect(await isValid(page)).toBe(true);
  });

  test.each(['fieldset', 'math-quiz'])('a disabled %s stops the timer, the keys and the posting', async selector => {
    const page = await openForm(QUIZ.replace('required', 'required question-seconds="60" autostart'));
    await play(page, true);
    await set(page, selector, { disabled: true });
    await expect.poll(() => textOf(page, 'prompt')).toBe('Paused');
    expect([await posted(page), await isValid(page)]).toEqual([{}, true]);
    expect(await page.locator('math-quiz').locator('button:enabled').count()).toBe(0);
    await set(page, selector, { disabled: false });
    await expect.poll(() => part(page, 'start').isEnabled()).toBe(true);
    expect([(await posted(page)).check, await isValid(page)]).toEqual(['50', false]);
  });

  test('a question posts a right answer that was never checked, and Enter sends nothing', async () => {
    const page = await openForm('<math-question name="eggs" answer="24" required>How many?</math-question>');
    await enter(page, 23);
    expect([(await posted(page)).eggs, await isValid(page)]).toEqual(['0', false]);
    await part(page, 'answer').fill('24');
    const values = await posted(page);
    expect(readResultCode(values['eggs-code']).value[0].attempts).toMatchObject([
      { text: '“How many?”', correct: true },
    ]);
    await part(page, 'answer').press('Enter');
    expect([values.eggs, await submits(page)]).toEqual(['100', 0]);
    await page.click('#send');
    expect(await submits(page)).toBe(1);
  });
});

test('a real post has both values, also from a control outside its form', { tags: ['quick'] }, async () => {
  const action = kit.server.put('/marks.html', 'Thanks');
  const page = await kit.open(
    `<form id="f" method="post" action="${action}"><button>Send</button></form>
     <label for="q">Sum</label><math-question id="q" form="f" name="sum" ask="4x6"></math-question>`,
  );
  await page.waitForFunction(() => document.querySelector('#q').form);
  await page.click('label');
  await page.keyboard.type('24');
  const [request] = await Promise.all([page.waitForRequest(action), page.getByText('Send').click()]);
  expect(request.postData()).toMatch(/^sum=100&sum-code=[A-Z0-9]/);
});

test('a game whose form code is late says so, and starts only when its mark can be posted', async () => {
  const page = await kit.visit('about:blank', { clock: true });
  await page.route('**/features/**', route => route.abort());
  const head = '<script type="module" src="/dist/lazy/math-quiz.js"></script>';
  await page.goto(kit.server.put('/late.html', pageHtml(`<form>${QUIZ}</form>`, head)));
  expect(await textOf(page, 'error')).toBe('Part of this game did not load. Trying again…');
  await press(page, 'start');
  expect(await part(page, 'answer').count()).toBe(0);
  await page.unrouteAll();
  await expect.poll(() => page.clock.runFor(15_000).then(() => part(page, 'answer').count())).toBe(1);
  await play(page, true, true);
  expect((await posted(page)).check).toBe('100');
});

test('a disabled game with no form takes no press and no key', async () => {
  const page = await kit.open('<math-game autostart disabled></math-game>');
  await expect.poll(() => part(page, 'number').first().isDisabled()).toBe(true);
  await part(page, 'frame').focus();
  await page.keyboard.press('3');
  expect(await sessionOf(page)).toBe(null);
  await page.locator('math-game').evaluate(game => game.removeAttribute('disabled'));
  await answerPuzzle(page);
  expect((await sessionOf(page)).attempts).toHaveLength(1);
});
