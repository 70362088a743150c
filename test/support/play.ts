// Plays the games through what is on screen. `scope` is a Playwright page, frame or locator.
import { GAMES } from '../../scripts/project.js';
import { click } from './click';
import { answerTo, followSteps, pairFor } from './solve';

/** The elements with a part name. */
export const part = (scope, name) => scope.locator(`[part~="${name}"]`);

/** The button with exactly this name. */
export const buttonNamed = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The cells of the fact grids, without their samples in the key. */
export const cellsOf = scope => scope.locator('td[part~="fact"]');

/** The text of the one element with a part name. */
export const textOf = (scope, name) => part(scope, name).textContent();

/** Presses the one element with a part name. */
export const press = (scope, name) => click(part(scope, name));

/** Presses keys as a player who reads the screen between them. Shift stands in for the pause that tells two presses from a double one. */
export async function pressKeys(page, ...names) {
  for (const name of names) {
    if (/^(Enter|Space|\d)$/.test(name)) await page.keyboard.press('Shift');
    await page.keyboard.press(String(name));
  }
}

/** Calls a method of the first game, once it is there. */
export async function call(scope, method, argument) {
  const game = scope.locator(GAMES.join()).first();
  // `evaluateAll` is one round trip and `evaluate` three, but only `evaluate` waits for the element.
  const run = (found, [name, value]) =>
    [found]
      .flat()[0]
      ?.[name](value)
      .then(result => ({ result }));
  return ((await game.evaluateAll(run, [method, argument])) ?? (await game.evaluate(run, [method, argument]))).result;
}

/** The first game's record. */
export const sessionOf = scope => call(scope, 'getSession');

/** The types of the events that the page has seen. */
export const eventTypes = page => page.evaluate(() => window.events.map(event => event.type));

/** The open Puzzle Number. */
export const puzzleNumber = async scope => Number(/\d+$/.exec(await textOf(scope, 'prompt'))[0]);

/** Presses number buttons of `<math-game>`. */
export async function pick(scope, ...numbers) {
  for (const number of numbers) await click(part(scope, 'number').nth(number - 1));
}

/** Answers the open puzzle, rightly or wrongly, and gives its Puzzle Number. */
export async function answerPuzzle(scope, right = true) {
  const asked = await puzzleNumber(scope);
  await pick(scope, ...pairFor(asked, right));
  return asked;
}

/** Types into the answer field and presses Enter. */
export async function enter(scope, typed) {
  await part(scope, 'answer').fill(String(typed));
  await part(scope, 'answer').press('Enter');
}

/** Answers the open problem of a race or a quiz, rightly or wrongly, and gives the problem. */
export async function answerProblem(scope, right = true) {
  await part(scope, 'answer').waitFor();
  const asked = await textOf(scope, 'prompt');
  await enter(scope, answerTo(asked) + (right ? 0 : 1));
  return asked;
}

/** From "Think of a number", reads every card of a trick. Gives the steps, and where they lead from `number`. */
export async function readCards(scope, number) {
  const steps = [];
  await press(scope, 'next');
  while ((await part(scope, 'next').count()) > 0) {
    steps.push(await textOf(scope, 'prompt'));
    await press(scope, 'next');
  }
  return { steps, result: followSteps(steps, number) };
}

/** Hides or shows the page, as switching tabs does. */
export function setHidden(page, hidden) {
  return page.evaluate(value => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
}
