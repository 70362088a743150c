import { importSource } from '../../scripts/import-source.js';
import { quantile, snippet } from './lab.js';

const RUNS = 3;
const [CHILDREN, DAYS] = [30, 365];
/** The answers that find a new child's start are left out of both days. */
const [SKIPPED, SAMPLES] = [20, 40];

const { KEPT_DAYS } = await importSource('www/hand-in/contract.ts');
const { PATH_FACTS } = await importSource('www/practice/path/topics.ts');
const { answerTo } = await importSource('test/support/solve.ts');

function defineChild() {
  const frame = () => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
  const part = name => document.querySelector('math-quiz').shadowRoot.querySelector(`[part~=${name}]`);

  /** Times right answers from the press to the laid-out next question, each from a quiet page. */
  window.answer = async count => {
    const times = [];
    while (times.length < count) {
      part('answer').value = window.answerTo(part('prompt').textContent);
      await new Promise(quiet => setTimeout(quiet, 100));
      await frame();
      const began = performance.now();
      part('answer').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      // The page changes the game's facts through promises, which all settle before the next frame.
      for (let turn = 0; turn < 50; turn++) await null;
      part('prompt').getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  };
}

/** In the page: copies its one child and their one result until a class has practised daily. Gives the characters stored. */
function fillDevice({ children, days, keptDays, factIds }) {
  const stored = kind =>
    JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith(`math-game-${kind}:`))[1]);
  const [child, memory, result] = ['child', 'memory', 'result'].map(stored);
  const daysAgo = count => Date.now() - count * 864e5;
  const put = (kind, key, value) => localStorage.setItem(`math-game-${kind}:${key}`, JSON.stringify(value));
  const facts = Object.fromEntries(factIds.map((id, n) => [id, [n % 20 ? 2 + (n % 4) : 1, daysAgo(1 + (n % 30))]]));
  const log = Array.from({ length: days }, (_, n) => [Math.floor(daysAgo(days - n) / 1000), 60, 55, 300, 340]);
  localStorage.clear();
  for (let number = 1; number <= children; number++) {
    const name = `child${number}`;
    put('child', name, { ...child, id: name, name, log });
    put('memory', name, { ...memory, facts });
    for (let day = 1; day < keptDays; day++) {
      const id = String(day).padStart(result.session.head.id.length, '0');
      const head = { ...result.session.head, id, player: name, startedAt: new Date(daysAgo(day)).toISOString() };
      put('result', `${name}:${id}`, { ...result, savedAt: daysAgo(day), session: { ...result.session, head } });
    }
  }
  return Object.entries(localStorage).flat().join('').length;
}

/** The key before the press shows that it is not half of a double press. */
async function tap(page, name) {
  for (const key of ['Shift', 'Enter']) await page.getByRole('button', { name }).press(key);
}

async function practise(page, devtools, button = 'Today’s practice') {
  await tap(page, button);
  await page.locator('[part~=answer]').waitFor();
  await page.evaluate(count => window.answer(count), SKIPPED);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await page.evaluate(count => window.answer(count), SAMPLES);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

async function bothDays(page, devtools) {
  await page.locator('#name').fill('child1');
  await page.keyboard.press('Enter');
  const first = await practise(page, devtools);
  await tap(page, 'Back');
  // Hand in ends the practice.
  await tap(page, 'Hand in');
  await page.locator('.qr').waitFor();
  const size = { children: CHILDREN, days: DAYS, keptDays: KEPT_DAYS, factIds: PATH_FACTS.map(({ id }) => id) };
  const characters = await page.evaluate(fillDevice, size);
  await page.goto(`${page.url()}?next-year`);
  await tap(page, /child1$/);
  return { first, later: await practise(page, devtools), characters };
}

/** In the page: stores a memory of 1,000 facts, which is the most that one keeps. */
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

async function compare(lab, path, options, play) {
  const before = `window.answerTo = ${answerTo}; (${defineChild})()`;
  const runs = [];
  while (runs.length < RUNS) runs.push(await lab.withPage(path, { ...options, before }, play));
  const [first, later] = ['first', 'later'].map(day => {
    const times = runs.flatMap(run => run[day]);
    return { median: quantile(times, 0.5), p95: quantile(times, 0.95) };
  });
  return { ...runs[0], first, later };
}

/** The cost of an answer on `practice.html` at 4× CPU slowdown: on a first day, and after a year of a whole class's practice. */
export function measurePractising(lab) {
  return compare(lab, '/practice.html', { secondVisit: true }, bothDays);
}

/** The same for a quiz with `remember` on any page: with an empty memory, and with a full one. */
export function measureRemembering(lab) {
  const quiz = snippet('math-quiz', 'adaptive remember tables="2-12" questions="100"');
  return compare(lab, lab.pageWith(quiz), {}, bothMemories);
}
