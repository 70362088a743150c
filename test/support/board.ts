// Runs `<math-board>` as a teacher does.
import { part } from './play';

/** Presses a key several times. Shift stands in for the pause that tells two presses from a double one. */
export async function pressKey(page, key = 'PageDown', times = 1) {
  for (let press = 0; press < times; press++) {
    await page.keyboard.press('Shift');
    await page.keyboard.press(key);
  }
}

/** The texts of all the parts with a name. */
export const textsOf = (page, name) => part(page, name).allTextContents();

/** The questions and the answers on the board, in one line. */
export async function boardText(page) {
  const [prompts, solutions] = await Promise.all([textsOf(page, 'prompt'), textsOf(page, 'solution')]);
  return [...prompts, ...solutions].join(' | ');
}
