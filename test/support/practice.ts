// Uses the practice page as a child and a parent do.
import { click } from './click';
import { enter, part, textOf } from './play';
import { giveName } from './pupil';
import { answerTo } from './solve';

/** The page's path on the test server. */
export const PRACTICE = '/site/practice.html';

/** Presses the first button whose name holds some text, as someone who has read the screen. */
export async function tap(page, name) {
  const button = page.getByRole('button', { name }).first();
  await button.press('Shift');
  await click(button);
}

/** The text of the screen's heading, without the letter on a name's badge. */
export async function headingOf(page) {
  return (await page.locator('h1').ariaSnapshot()).replace(/^- heading "(.*)" \[level=1\].*/s, '$1');
}

/** From the names, adds a child and opens their screen. */
export async function addChild(page, name) {
  await page.locator('.welcome').waitFor();
  if ((await page.locator('#name').count()) === 0) await tap(page, 'Add a name');
  await giveName(page, name);
  await page.locator('.go').waitFor();
}

/** From the names, opens a child's screen. */
export async function openChild(page, name) {
  await tap(page, new RegExp(`^${name}$`));
  await page.locator('.go').waitFor();
}

/** Answers the open question, and goes through the lesson after a miss. `reply(question)` says how, and in what time. */
export async function answerOne(page, reply = () => ({ right: true })) {
  const question = await textOf(page, 'prompt');
  const { right, ms } = reply(question);
  if (ms) await page.clock.fastForward(ms);
  await enter(page, answerTo(question) + (right ? 0 : 1));
  if (!right) {
    await part(page, 'explanation').waitFor();
    await enter(page, answerTo(question));
  }
  return question;
}

/** Answers some questions rightly, and gives them. */
export async function answerSome(page, count) {
  const questions = [];
  while (questions.length < count) questions.push(await answerOne(page));
  return questions;
}

/** Answers until the practice is over, and gives its questions. */
export async function playThrough(page, reply) {
  const questions = [];
  await part(page, 'answer').waitFor();
  while ((await page.locator('.finish').count()) === 0) questions.push(await answerOne(page, reply));
  return questions;
}

/** Presses a button, answers some questions rightly, and goes back. */
export async function practise(page, count, button = 'Today’s practice') {
  await tap(page, button);
  await answerSome(page, count);
  await tap(page, 'Back');
}

/** Opens a file of saved progress, and waits for what the page says or asks about it. */
export async function openFile(page, bytes, name = 'saved.json') {
  await page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
  await page
    .locator('.message:not(:empty), #question')
    .filter({ hasNotText: /^(Opening|Look for)/ })
    .waitFor();
}

/** What the page says about the last button. */
export const messageOn = async page =>
  (await page.getByRole('status').first().innerText()).replace(/[\u2068\u2069]/g, '');

/** The number of known facts on a child's screen. */
export const knownOn = async page => Number(/Known: (\d+)/.exec(await page.locator('.map').innerText())[1]);

/** The names on the tiles. */
export const tileNames = page => page.locator('.names bdi').allTextContents();
