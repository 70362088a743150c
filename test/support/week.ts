// Uses the week page as a pupil does, in English.
import { expect } from 'vitest';
import { answerProblem, part, press } from './play';
import { answerSome, begin, playThrough } from './practice';
import { choose, copiedText } from './pupil';

/** Presses a button. Shift stands in for the pause that tells two presses from a double one. */
async function pressButton(button) {
  await button.press('Shift');
  await button.click();
}

/** Presses the tile with a number, and waits for that pupil's tasks. */
export async function pickPupil(page, number) {
  await pressButton(
    page.locator('.tile').filter({ has: page.locator('.number').getByText(`${number}`, { exact: true }) }),
  );
  await page.locator('.sheet').waitFor();
}

/** The text of each task on the list, such as "7 times table Done". */
export async function taskTexts(page) {
  await page.locator('.sheet').waitFor();
  return (await page.locator('.task').allTextContents()).map(text => text.replace(/\s+/g, ' ').trim());
}

/** Opens a task, by its name or by its place from 0. */
export async function openTask(page, task) {
  const tasks = page.locator('.task');
  await pressButton(typeof task === 'number' ? tasks.nth(task) : tasks.filter({ hasText: task }));
  await page.locator('main > [size]').waitFor();
}

/** Goes back to the list of tasks. */
export async function backToTasks(page) {
  await pressButton(page.locator('.to-tasks'));
  await page.locator('.sheet').waitFor();
}

/**
 * Plays a quiz from the list to its end, and goes back to the list. `answer(page, index)` answers one question. By
 * default it gives the right answer to a two-number fact.
 */
export async function playQuiz(page, task, answer = scope => answerProblem(scope)) {
  await openTask(page, task);
  await press(page, 'start');
  const record = () => page.locator('math-quiz').evaluate(quiz => quiz.getSession());
  await part(page, 'answer').waitFor();
  for (let index = 0; (await record()).outcome === 'playing'; index++) await answer(page, index);
  await backToTasks(page);
}

/** Does today's practice from the list, with right answers. It leaves after `count` of them, or else plays to the end. */
export async function playPractice(page, count = undefined) {
  await openTask(page, 'Daily practice');
  await begin(page);
  if (count) return answerSome(page, count).then(() => backToTasks(page));
  await playThrough(page);
  await choose(page, 'Next');
  await page.locator('.sheet').waitFor();
}

/** Presses "Hand in" on the list, and gives the text that the pupil would paste: one line, and then the code. */
export async function handInWeek(page) {
  await pressButton(page.locator('.hand-in'));
  return copiedText(page);
}

/** Says that the teacher has the code on screen, and goes on to the tiles. */
export async function nextPupil(page) {
  await choose(page, 'My teacher has it');
  await choose(page, 'Next pupil');
  await expect.poll(() => page.locator('.tile').count()).toBeGreaterThan(0);
}
