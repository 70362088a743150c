import { expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { answerProblem, answerPuzzle, enter, part, pick, press } from '../../../test/support/play';
import { translate } from '../../../test/support/site';

const kit = useBrowser();

const pressing = name => page => press(page, name);
const miss = page => answerProblem(page, false);
const wait = ms => page => page.clock.runFor(ms);
const [start, next, end] = ['start', 'next', 'end'].map(pressing);
const typing = text => page => enter(page, text);

test.for([
  [
    'math-game',
    'remember',
    [start, answerPuzzle, page => pick(page, 2, 2), page => answerPuzzle(page, false), end, pressing('practise'), end],
  ],
  [
    'mathmatic-race',
    'round-seconds="5"',
    [
      start,
      wait(1000),
      wait(2000),
      answerProblem,
      miss,
      wait(1000),
      typing('x'),
      miss,
      wait(4000),
      wait(3000),
      start,
      end,
    ],
  ],
  [
    'mystery-number',
    'difficulty="easy"',
    [
      start,
      next,
      next,
      pressing('back'),
      next,
      next,
      next,
      typing(999),
      typing(998),
      typing(9),
      pressing('dispute'),
      typing(3),
      end,
    ],
  ],
])('<%s> and its live analysis show the same with a page translator as without', async ([tag, attributes, steps]) => {
  async function screens(beforeEachStep) {
    const page = await kit.open(
      `<${tag} id="game" seed="week-3" ${attributes}></${tag}><session-analysis for="game"></session-analysis>`,
      { clock: true },
    );
    const seen = [];
    for (const step of steps) {
      await beforeEachStep(page);
      await step(page);
      await page.clock.runFor(150);
      seen.push(await part(page, 'frame').allTextContents());
    }
    return seen;
  }
  const plain = await screens(() => undefined);
  expect(new Set(plain.map(String)).size).toBeGreaterThan(steps.length / 2);
  expect(await screens(translate)).toEqual(plain);
});

test('a translator is asked to leave sums and keys alone, and the words to it', async () => {
  const page = await kit.open('<mathmatic-race round-seconds="off" keypad="on"></mathmatic-race>');
  await start(page);
  const translated = name =>
    part(page, name)
      .first()
      .evaluate(element => element.translate);
  expect(await Promise.all(['prompt', 'key', 'submit'].map(translated))).toEqual([false, false, true]);
});
