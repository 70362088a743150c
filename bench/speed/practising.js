import { importSource } from '../../scripts/import-source.js';
import { quantile, snippet } from './lab.js';

const RUNS = 3;
/** The answers that find a new child's start are left out. */
const [SKIPPED, SAMPLES] = [20, 40];

const { answerText, readQuestion } = await importSource('src/engine/index.ts');

function defineChild() {
  const frame = () => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
  const part = name => document.querySelector('math-quiz, math-practice').shadowRoot.querySelector(`[part~=${name}]`);

  /** Times right answers from the press to the laid-out next question, each from a quiet page. */
  window.answer = async count => {
    const times = [];
    while (times.length < count) {
      const numbers = (await window.answerFor(part('prompt').textContent)).split(' r ');
      for (const [i, field] of part('answer').parentNode.querySelectorAll('input').entries()) field.value = numbers[i];
      await new Promise(quiet => setTimeout(quiet, 100));
      await frame();
      const began = performance.now();
      part('answer').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      // Saving goes through promises, which all settle before the next frame.
      for (let turn = 0; turn < 50; turn++) await null;
      part('prompt').getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  };
}

/** A script for a page, which lets {@link practise} answer there. */
export const READY_TO_ANSWER = `(${defineChild})()`;

/** The median and the 95th percentile of some times. */
export const spreadOf = times => ({ median: quantile(times, 0.5), p95: quantile(times, 0.95) });

/** Presses a button by keyboard. Shift comes first, so that the double-press guard does not cancel it. */
export async function tap(page, name) {
  for (const key of ['Shift', 'Enter']) await page.getByRole('button', { name }).press(key);
}

/** Starts a game, and gives the times of some of its answers. */
export async function practise(page, devtools, button = 'Today’s practice') {
  if (!(await page.evaluate(() => 'answerFor' in window)))
    await page.exposeFunction('answerFor', question => answerText(readQuestion(question).value));
  await tap(page, button);
  await page.locator('[part~=answer]').first().waitFor();
  await page.evaluate(count => window.answer(count), SKIPPED);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluate(count => window.answer(count), SAMPLES);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

/** In the page: stores a memory of 1,000 facts, which is the maximum. */
function fillMemory() {
  const facts = [];
  for (let a = 1; a <= 40; a++) {
    for (let b = a; b < a + 25; b++) facts.push([`multiply_${a}_${b}`, [2 + (b % 4), Date.now() - a * 864e5]]);
  }
  const memory = { format: 'math-game-memory', version: 1, facts: Object.fromEntries(facts) };
  localStorage.setItem('math-game-memory:', JSON.stringify(memory));
}

async function bothMemories(page, devtools) {
  const first = await practise(page, devtools, 'Start');
  await page.evaluate(fillMemory);
  await page.reload();
  return { first, later: await practise(page, devtools, 'Start') };
}

/** The cost of an answer at 4× CPU slowdown, for a quiz with `remember`: with an empty memory, and with a full one. */
export async function measureRemembering(lab) {
  const path = lab.pageWith(snippet('math-quiz', 'adaptive remember tables="2-12" questions="100"'));
  const runs = [];
  while (runs.length < RUNS) runs.push(await lab.withPage(path, { before: READY_TO_ANSWER }, bothMemories));
  return { first: spreadOf(runs.flatMap(run => run.first)), later: spreadOf(runs.flatMap(run => run.later)) };
}
