import { expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { enter, part, press, puzzleNumber, setHidden } from '../../../test/support/play';
import { giveVoices, heard, installVoices } from '../../../test/support/voices';

const kit = useBrowser();

const QUIZ = '<math-quiz speak facts="7x8"></math-quiz>';
const lastLogged = page => page.evaluate(() => window.speech.log.at(-1));

async function started(body, voices = [{ lang: 'en-GB' }], options = {}) {
  const page = await kit.open(body, { clock: true, ...options });
  await giveVoices(page, voices);
  await press(page, 'start');
  return page;
}

test('each question is read once, and again on request, with the focus left in the field', async () => {
  const page = await started('<mathmatic-race speak facts="7x8"></mathmatic-race>');
  await page.clock.runFor(9000);
  expect(await heard(page)).toEqual(['Get ready!', '7 times 8']);
  await page.getByRole('button', { name: 'Hear it again' }).click();
  await page.keyboard.type('56');
  await page.keyboard.press('Enter');
  expect((await heard(page)).slice(2)).toEqual(['7 times 8', '7 times 8']);
});

test('a missing number, a puzzle and a lesson are read in words', async () => {
  const quiz = await started('<math-quiz speak teach facts="4+4" missing="operand"></math-quiz>');
  await enter(quiz, 5);
  const [question, lesson] = await heard(quiz);
  expect(question).toMatch(/^(4 plus what|what plus 4) equals 8$/);
  expect(lesson).toBe(`Not quite. ${question}. How many more make 8? 4 plus 4 equals 8. Type 4 to go on.`);
  const game = await started('<math-game speak></math-game>');
  await part(game, 'number').first().click();
  expect(await heard(game)).toEqual([`Select two numbers that add up to ${await puzzleNumber(game)}`]);
});

test.for([
  ['no voice', []],
  ['only a voice on a server', [{ lang: 'en-US', localService: false, default: true }]],
  ['only a voice of another language', [{ lang: 'de-DE', default: true }]],
])('with %s nothing is read and the button is absent, until a voice arrives', async ([, voices]) => {
  const page = await started(QUIZ, voices);
  expect([await heard(page), await part(page, 'speak').count()]).toEqual([[], 0]);
  await giveVoices(page, [{ lang: 'en-GB' }]);
  expect([await heard(page), await part(page, 'speak').count()]).toEqual([['7 times 8'], 1]);
});

test("a browser's own speech with no voices, or none at all, changes nothing", async () => {
  for (const head of [SCRIPT, `<script>delete window.speechSynthesis</script>${SCRIPT}`]) {
    const page = await kit.open(QUIZ.replace('speak', 'speak lang="cy" id="q"'), { head });
    await page.locator('#q').evaluate(quiz => (quiz.strings = { start: 'Dechrau' }));
    await press(page, 'start');
    expect([await part(page, 'answer').count(), await part(page, 'speak').count()]).toEqual([1, 0]);
  }
});

test.for([
  ['en', 'en_GB', [{ lang: 'en-US' }, { lang: 'en_GB' }]],
  ['en-AU', 'en-AU', [{ lang: 'en-GB', default: true }, { lang: 'en-AU' }]],
  ['en', 'en-US', [{ lang: 'en-GB', voiceURI: 'com.apple.speech.synthesis.voice.Bubbles' }, { lang: 'en-US' }]],
  ['zh', 'zh-CN', [{ lang: 'zh-HK' }, { lang: 'zh-CN' }]],
])('a page in %s, for a British user, is read by %s', async ([lang, voice, voices]) => {
  const head = `${SCRIPT}<script src="/dist/locales/zh.js"></script>`;
  const page = await started(`<div lang="${lang}">${QUIZ}</div>`, voices, { head, locale: 'en-GB' });
  expect((await lastLogged(page)).voice).toBe(voice);
});

test.for([
  ['the tab is hidden', page => setHidden(page, true)],
  ['the element is removed', page => page.locator('math-quiz').evaluate(quiz => quiz.remove())],
  ['speak is taken off', page => page.locator('math-quiz').evaluate(quiz => quiz.removeAttribute('speak'))],
])('the voice stops when %s', async ([, act]) => {
  const page = await started(QUIZ);
  await act(page);
  expect([await heard(page), await lastLogged(page)]).toEqual([['7 times 8'], 'cancel']);
});

test('the first screen is read only when asked, and the result as it comes', async () => {
  const page = await kit.open(QUIZ, { head: `<script>(${installVoices})([{ lang: 'en-GB' }])</script>${SCRIPT}` });
  await part(page, 'speak').waitFor();
  expect(await heard(page)).toEqual([]);
  for (const name of ['speak', 'start', 'end']) await press(page, name);
  expect(await heard(page)).toEqual([expect.stringMatching(/^\d+ questions?$/), '7 times 8', 'Game Over\nNo answers']);
});

test("without speak the page's own speech is left alone", async () => {
  const page = await started('<math-quiz></math-quiz>');
  await press(page, 'end');
  expect(await page.evaluate(() => window.speech.log)).toEqual([]);
});
