// Uses daily practice as a child and a parent do, on `practice.html` or on any page with the element.
import { answerText, readQuestion } from '../../src/engine';
import { click } from './click';
import { part } from './play';
import { giveName } from './pupil';

/** The page's path on the test server. */
export const PRACTICE = '/site/practice.html';

/** The tags that load the element alone. */
export const SINGLE_FILE = '<script src="/dist/math-practice.js"></script>';
export const LAZY_MODULE = '<script type="module" src="/dist/lazy/math-practice.js"></script>';

/** Presses the first button whose name holds some text, as someone who has read the screen. */
export async function tap(page, name) {
  const button = page.getByRole('button', { name }).first();
  await button.press('Shift');
  await click(button);
}

/** Presses the main button, whether it starts a practice or carries one on, and waits for the question. */
export async function begin(page) {
  await tap(page, /^(Today’s practice|Carry on)/);
  await part(page, 'answer').first().waitFor();
}

/** Calls a method of the element. */
export const call = (page, method, ...values) =>
  page.locator('math-practice').evaluate((element, [name, given]) => element[name](...given), [method, values]);

/** The record of the last practice. */
export const sessionOf = page => call(page, 'getSession');

/** The text of the screen's heading. */
export async function headingOf(page) {
  return (await part(page, 'title').ariaSnapshot()).replace(/^- heading "(.*)" \[level=2\].*/s, '$1');
}

/** Waits for a child's own screen. */
export const untilHome = page => part(page, 'start').waitFor();

/** Picks an animal, or else the first that is offered, and waits for the child's screen. */
export async function pickAnimal(page, name) {
  await tap(page, name ?? (await part(page, 'animal').first().getAttribute('aria-label')));
  await untilHome(page);
}

/** From the names, adds a child and opens their screen. */
export async function addChild(page, name, animal) {
  await page.locator('.footer').waitFor();
  if ((await part(page, 'name-field').count()) === 0) await tap(page, 'Add a name');
  await giveName(page, name);
  await pickAnimal(page, animal);
}

/** From the names, opens a child's screen. */
export async function openChild(page, name) {
  await tap(page, new RegExp(`^${name}$`));
  await untilHome(page);
}

/** Runs in the page: a question as it is written, with its counters counted. */
export function readPrompt(prompt) {
  const counters = prompt.querySelector('[part=counters] :last-child')?.getAttribute('d').match(/h\.01/g);
  return counters ? `count ${counters.length} = ?` : prompt.textContent;
}

/** The open question. */
export const questionOn = page => page.locator('[part=prompt].problem').evaluate(readPrompt);

/** The right answer to a question in English, as it is typed. */
export const answerFor = question => /^count (\d+)/.exec(question)?.[1] ?? answerText(readQuestion(question).value);

/** Types an answer, with any remainder in its own field, and presses Enter. */
export async function enter(page, answer) {
  const numbers = String(answer).split(' r ');
  for (const [i, number] of numbers.entries()) await part(page, 'answer').nth(i).fill(number);
  await part(page, 'answer')
    .nth(numbers.length - 1)
    .press('Enter');
}

/** Answers the open question, and goes through the lesson after a miss. `reply(question)` says how, and in what time. */
export async function answerOne(page, reply = () => ({ right: true })) {
  const question = await questionOn(page);
  const { right, ms } = reply(question);
  const answer = answerFor(question);
  if (ms) await page.clock.fastForward(ms);
  if (!right) {
    await enter(
      page,
      answer.replace(/\d+/, digits => Number(digits) + 1),
    );
    await part(page, 'explanation').waitFor();
  }
  await enter(page, answer);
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
  await part(page, 'answer').first().waitFor();
  while ((await part(page, 'result').count()) === 0) questions.push(await answerOne(page, reply));
  return questions;
}

/** Presses the main button or a topic's, answers some questions rightly, and goes back. */
export async function practise(page, count, topic) {
  await (topic ? tapTopic(page, topic) : begin(page));
  await answerSome(page, count);
  await tap(page, 'Back');
}

/** Presses a topic's tile, which may be among the other topics. */
export async function tapTopic(page, name) {
  await untilHome(page);
  const tile = new RegExp(`^${name} (Seed|Growing|In flower)`);
  if ((await page.getByRole('button', { name: tile }).count()) === 0) await tap(page, 'More topics');
  await tap(page, tile);
}

/** Opens a file of saved progress, and waits for what the page says or asks about it. */
export async function openFile(page, bytes, name = 'saved.json') {
  await page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
  await page
    .locator('.messages:not(:empty), #question')
    .filter({ hasNotText: /^(Opening|Look for)/ })
    .waitFor();
}

/** What the page says about the last button. */
export const messageOn = async page =>
  (await part(page, 'message').allInnerTexts()).join('\n').replace(/[\u2068\u2069]/g, '');

/** The number of known facts on a child's screen. */
export const knownOn = async page => Number(/Known: (\d+)/.exec(await part(page, 'open-map').innerText())[1]);

/** The facts and topics in a child's memory on the device. */
export const rememberedBy = (page, name = 'zoë') =>
  page.evaluate(key => {
    const { facts, topics } = JSON.parse(localStorage.getItem(`math-game-memory:${key}`));
    return Object.keys({ ...facts, ...topics }).sort();
  }, name);

/** The names on the tiles. */
export const tileNames = page => page.locator('.names bdi').allTextContents();

/** The animals on the tiles. */
export const tileAnimals = page => part(page, 'name').evaluateAll(tiles => tiles.map(({ title }) => title));

/** The growth of each plant in the garden's picture that has sprouted, by topic. */
export async function gardenOn(page) {
  await part(page, 'garden').waitFor();
  const plants = await part(part(page, 'garden'), 'plant').evaluateAll(all =>
    all.map(({ dataset }) => [dataset.topic, Number(dataset.growth)]),
  );
  return Object.fromEntries(plants.filter(([, growth]) => growth > 0));
}

/** What a screen reader says of the week. */
export const weekOf = page => part(page, 'week').getAttribute('aria-label');
