import { expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { answerProblem, call, part, pick, press } from '../../../test/support/play';
import { quizPlayed } from '../../../test/support/sample-games';

const kit = useBrowser();

// It logs the real oscillators as they start.
const LISTEN = `<script>
  window.notes = [];
  window.contexts = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes.push(this.frequency.value); start.call(this, when); };
  window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
</script>`;

/** Each sound, by its first note. */
const SOUNDS = { 440: 'key', 659: 'right', 247: 'miss', 523: 'finish' };
const LENGTHS = { key: 1, right: 2, miss: 1, finish: 4 };

/** The sounds since the last call. */
async function heard(page) {
  const notes = await page.evaluate(() => window.notes.splice(0));
  const sounds = [];
  for (let i = 0; i < notes.length; i += LENGTHS[sounds.at(-1)]) sounds.push(SOUNDS[notes[i]]);
  return sounds;
}

const open = (body, before = '') => kit.open(body, { head: before + LISTEN + SCRIPT });

async function start(page) {
  await part(page, 'mute').first().waitFor();
  await part(page, 'start').first().click();
  await page.waitForFunction(() => window.contexts[0].state === 'running');
}

test('a key, a right answer, a miss and the finish each have their sound', { tags: ['quick'] }, async () => {
  const page = await open('<math-quiz sound questions="3" keypad="on"></math-quiz>');
  await start(page);
  await part(page, 'key').first().click();
  await page.keyboard.press('Backspace');
  for (const right of [true, false, true]) await answerProblem(page, right);
  await press(page, 'details');
  await press(page, 'details-back');
  expect(await heard(page)).toEqual(['key', 'key', 'right', 'miss', 'right', 'finish']);
});

test.each(['', 'sound="off"'])('with “%s” a game is silent, has no mute button and stores nothing', async attribute => {
  const page = await open(`<math-game ${attribute}></math-game>`);
  await press(page, 'start');
  await pick(page, 1, 2);
  await press(page, 'end');
  expect(await page.evaluate(() => [window.contexts.length, localStorage.length])).toEqual([0, 0]);
  expect(await part(page, 'mute').count()).toBe(0);
});

test('mute holds for every game on the page, and after a reload', async () => {
  const page = await open('<math-quiz sound></math-quiz><math-game sound></math-game>');
  const pressed = () => part(page, 'mute').evaluateAll(all => all.map(each => each.ariaPressed));
  const quiz = page.locator('math-quiz');
  await start(page);
  await press(quiz, 'mute');
  await answerProblem(quiz);
  expect([await pressed(), await heard(page)]).toEqual([['true', 'true'], []]);
  await page.reload();
  await expect.poll(pressed).toEqual(['true', 'true']);
  await press(quiz, 'mute');
  await start(page);
  await answerProblem(quiz);
  expect([await pressed(), await heard(page)]).toEqual([['false', 'false'], ['right']]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('mute works where storage is blocked, and leaves the focus in the answer field', async () => {
  const blocked =
    "<script>Object.defineProperty(window, 'localStorage', { get() { throw new Error('No'); } })</script>";
  const page = await open('<math-quiz sound></math-quiz>', blocked);
  await start(page);
  await press(page, 'mute');
  expect(await part(page, 'answer').evaluate(field => field.matches(':focus'))).toBe(true);
  await answerProblem(page);
  expect(await heard(page)).toEqual([]);
});

test('no sound gives away a mark that waits for the end, or replays a restored game', async () => {
  const page = await open('<math-quiz sound feedback="end"></math-quiz>');
  await start(page);
  for (const right of [true, false]) await answerProblem(page, right);
  await call(page, 'restore', quizPlayed());
  expect(await heard(page)).toEqual([]);
});

test('taking `sound` away silences the keys too', async () => {
  const page = await open('<math-game sound></math-game>');
  await start(page);
  await page.locator('math-game').evaluate(game => game.removeAttribute('sound'));
  await pick(page, 1, 2);
  expect([await heard(page), await part(page, 'mute').count()]).toEqual([[], 0]);
});
