// Uses the player page as a pupil does. `scope` is a Playwright page or frame.
import { answerPuzzle, buttonNamed, part, press } from './play';

/** An activity of two puzzles that asks for a name. */
export const NAMED = 'game=math-game&questions=2&seed=week-3&ask-name';

/** Types a name, and presses Enter. */
export async function giveName(scope, name) {
  await scope.getByLabel('What is your name?').fill(name);
  await scope.getByLabel('What is your name?').press('Enter');
}

/** Presses a button as a pupil who has read the screen. Shift stands in for the pause that tells two presses from a double one. */
export async function choose(scope, name) {
  const button = buttonNamed(scope, name).first();
  await button.press('Shift');
  await button.click();
}

/** Answers both puzzles of NAMED, the second one wrongly. */
export async function answerBoth(scope) {
  await answerPuzzle(scope);
  await answerPuzzle(scope, false);
  await part(scope, 'again').waitFor();
}

/** Gives a name and plays NAMED to its end. */
export async function finish(scope, name = 'Zoë') {
  await giveName(scope, name);
  await press(scope, 'start');
  await answerBoth(scope);
}

/** Presses "Copy result" with the clipboard taken away, and gives the text that the page then shows. */
export async function copiedText(scope, button = 'Copy result') {
  await scope
    .locator('html')
    .evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true }));
  await choose(scope, button);
  return scope.locator('textarea').inputValue();
}
