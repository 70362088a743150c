// Plays a game with `answers="choose"`. `scope` is a Playwright page or frame.
import { click } from './click';
import { part } from './play';

/** What the four buttons show, in order. */
export async function choicesOn(scope) {
  await part(scope, 'choice').first().waitFor();
  return part(scope, 'choice').locator('> span[aria-hidden]').allTextContents();
}

/** Presses a button as a child who has looked at the screen. Shift stands in for the pause that tells two presses from a double one. */
export async function pressChoice(scope, place) {
  const button = part(scope, 'choice').nth(place);
  await button.page().keyboard.press('Shift');
  await click(button);
}

/** Presses the choice that shows some text. */
export async function chooseAnswer(scope, text) {
  const choices = await choicesOn(scope);
  if (!choices.includes(`${text}`)) throw new Error(`${text} is not among ${choices.join(', ')}.`);
  await pressChoice(scope, choices.indexOf(`${text}`));
}

/** Presses a wrong choice that has not been tried, and gives its text. */
export async function chooseWrong(scope, right) {
  const choices = await choicesOn(scope);
  const tried = await part(scope, 'choice').evaluateAll(all => all.map(each => each.part.contains('tried')));
  const place = choices.findIndex((choice, i) => choice !== `${right}` && !tried[i]);
  await pressChoice(scope, place);
  return choices[place];
}

/** How many counters the open question of a counting topic shows. */
export async function countersOn(scope) {
  const dots = part(scope, 'prompt').locator('[part~="counters"] path').last();
  return (await dots.getAttribute('d')).split('M').length - 1;
}
