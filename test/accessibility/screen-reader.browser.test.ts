// No screen reader runs here. These tests read what one is given: changes to live regions, and the accessibility tree.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import {
  answerProblem,
  answerPuzzle,
  enter,
  part,
  pick,
  press,
  puzzleNumber,
  readCards,
  textOf,
} from '../support/play';
import { openScreen } from '../support/screens';
import { answerTo } from '../support/solve';

const kit = useBrowser();

/** Logs the text that enters the game's live regions, less what is hidden from assistive technology. */
function listen(game) {
  const heard = [];
  const textOf = node =>
    node instanceof Text ? node.data : node.ariaHidden === 'true' ? '' : [...node.childNodes].map(textOf).join('');
  const regions = [...game.shadowRoot.querySelectorAll('[aria-live]')];
  const observer = new MutationObserver(changes => {
    const nodes = new Set(
      changes.flatMap(change => (change.type === 'childList' ? [...change.addedNodes] : change.target)),
    );
    const inOrder = (a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);
    const outermost = node => ![...nodes].some(other => other !== node && other.contains(node));
    const audible = node => node.isConnected && !node.parentElement.closest('[aria-hidden="true"]');
    heard.push(...[...nodes].filter(audible).filter(outermost).sort(inOrder).map(textOf).filter(Boolean));
  });
  // Only a region that was there before the change is read out.
  for (const region of regions) observer.observe(region, { subtree: true, childList: true, characterData: true });
  window.takeHeard = () => heard.splice(0).map(text => text.replace(/\s+/g, ' ').trim());
}

async function openListening(body) {
  const page = await kit.open(body, { clock: true });
  await page.locator('body > *').evaluate(listen);
  return [page, () => page.evaluate(() => window.takeHeard())];
}

const SIGNS = { '+': 'plus', '−': 'minus', '×': 'times', '÷': 'divided by' };
const inWords = problem => problem.replace(/[+−×÷]/, sign => SIGNS[sign]);
const openProblem = async page => inWords(await textOf(page, 'prompt'));

test('<math-game> says each puzzle once, after the mark for the last', async () => {
  const [page, heard] = await openListening('<math-game seed="week-3" questions="3"></math-game>');
  const question = async () => `Select two numbers that add up to ${await puzzleNumber(page)}`;
  await press(page, 'start');
  expect(await heard()).toEqual([await question()]);
  for (let i = 0; i < 2; i++) {
    await pick(page, 4, 4);
    expect((await heard()).filter(text => text.startsWith('Pick'))).toEqual(['Pick two different numbers']);
  }
  for (const [right, mark] of [
    [true, 'Right!'],
    [false, 'Not quite.'],
  ]) {
    const asked = await answerPuzzle(page, right);
    expect(await heard()).toEqual([expect.stringMatching(`^${mark} \\d plus \\d equals ${asked}$`), await question()]);
  }
  await answerPuzzle(page);
  expect((await heard()).at(-1)).toMatch(/^All done! ?2 of 3 right$/);
});

test('a first pick does not repeat the last mark', async () => {
  const [page, heard] = await openListening('<math-game seed="week-3"></math-game>');
  await press(page, 'start');
  await answerPuzzle(page, false);
  await heard();
  await pick(page, 4, 4, 5);
  expect(await heard()).toEqual(['Pick two different numbers']);
});

test.for(Object.keys(SIGNS))('the race says each %s problem once, in words, and each result', async sign => {
  const [page, heard] = await openListening(`<mathmatic-race seed="week-3" operations="${sign}"></mathmatic-race>`);
  await press(page, 'start');
  await page.clock.runFor(3000);
  expect(await heard()).toEqual(['Get ready!', await openProblem(page)]);
  for (let i = 0; i < 2; i++) {
    await answerProblem(page);
    await page.clock.runFor(2000);
    expect(await heard()).toEqual(['Right!', await openProblem(page)]);
  }
  const missed = await answerProblem(page, false);
  expect(await heard()).toEqual([`Not quite. ${inWords(missed)} equals ${answerTo(missed)}`, await openProblem(page)]);
  await enter(page, 'six');
  expect(await heard()).toEqual(['Type a whole number, like 12.']);
});

test('the timer speaks only at its thresholds', async () => {
  const [page, heard] = await openListening('<mathmatic-race seed="week-3"></mathmatic-race>');
  await press(page, 'start');
  await page.clock.runFor(3000);
  await heard();
  const spokenAt = {};
  for (let left = 29; left >= -3; left--) {
    await page.clock.runFor(1000);
    const said = await heard();
    if (said.length > 0) spokenAt[left] = said.join();
  }
  expect(spokenAt).toEqual({
    19: '19 seconds left',
    10: '10 seconds left',
    0: "Time's Up!",
    '-3': 'Ready for round 2?',
  });
});

test('an answer just after a threshold does not repeat it', async () => {
  const [page, heard] = await openListening('<mathmatic-race seed="week-3"></mathmatic-race>');
  await press(page, 'start');
  await page.clock.runFor(14_000);
  expect((await heard()).at(-1)).toBe('19 seconds left');
  await answerProblem(page);
  expect(await heard()).toEqual(['Right!', await openProblem(page)]);
});

test('the trick says each card once, and the reveal', async () => {
  const [page, heard] = await openListening('<mystery-number seed="week-3" difficulty="easy"></mystery-number>');
  await press(page, 'start');
  const { steps, result } = await readCards(page, 7);
  expect(await heard()).toEqual([
    'Think of a whole number from 1 to 10',
    ...steps.flatMap((step, i) => [`Step ${i + 1} of 3`, step]),
    'What number do you have now?',
  ]);
  for (let i = 0; i < 2; i++) {
    await enter(page, 999);
    expect(await heard()).toEqual([expect.stringContaining('no number from 1 to 10 leads to 999')]);
  }
  await enter(page, result);
  expect(await heard()).toEqual(['Your mystery number is 7']);
});

test('the tree of a race holds the problem once, a named field and a named timer', async () => {
  const page = await openScreen(kit, 'mathmatic-race: calm');
  const tree = await part(page, 'frame').ariaSnapshot();
  expect(tree.split(await openProblem(page))).toHaveLength(2);
  expect(tree).not.toContain(await textOf(page, 'prompt'));
  for (const line of ['group "MathMatic"', 'timer "24 seconds left"', 'textbox "Your answer"', 'button "Delete"'])
    expect(tree).toContain(line);
});

test.for([
  ['mathmatic-race: calm', /^\d+ (plus|minus) \d+$/],
  ['mystery-number: impossible result', /^What number do you have now\?$/],
  ['mystery-number: own number', /^Which number did you think of\?$/],
])('the question describes the answer field: %s', async ([screen, question]) => {
  const page = await openScreen(kit, screen);
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  expect(nodes.find(node => node.role.value === 'textbox').description.value.trim()).toMatch(question);
});

test('a pick is a pressed button, and its slot says what pressing it does', async () => {
  const page = await openScreen(kit, 'math-game: one pick made');
  expect(await page.getByRole('button', { pressed: true }).allTextContents()).toEqual(['4']);
  expect(await page.getByRole('button', { name: 'Take back 4' }).count()).toBe(1);
});

test('the fact grid is a table with headings, whose cells are in words', async () => {
  const page = await openScreen(kit, 'session-analysis: many players');
  const grid = page.getByRole('table', { name: 'Multiplication' });
  expect(await grid.getByRole('rowheader').allTextContents()).toEqual(['7', '8']);
  expect(await grid.getByRole('columnheader').count()).toBe(12);
  expect(await grid.getByRole('cell', { name: /^\d+ times \d+: (Fluent|Slow|Missed|Not yet asked)$/ }).count()).toBe(
    24,
  );
});
