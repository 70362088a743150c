import { expect } from 'vitest';
import { answerProblem, enter, part, press } from './play';

/** Plays the example course from its first page to daily practice, as one child and then as another. */
export async function playCourse(page) {
  const [quiz, onward] = [page.locator('math-quiz'), page.getByText('Go on to lesson')];
  const question = place => page.locator('math-question').nth(place);
  const nameAs = async name => {
    await page.fill('#learner', name);
    await Promise.all([page.waitForEvent('load'), page.press('#learner', 'Enter')]);
  };
  await nameAs('Zoë');
  await enter(question(0), 24);
  await part(question(0), 'correct').first().waitFor();

  // One right answer and End Game, and then a finished drill of mistakes, unlock nothing.
  await enter(quiz, 12);
  await press(quiz, 'end');
  await press(quiz, 'again');
  for (const typed of [12, 1, 1]) await enter(quiz, typed);
  await press(quiz, 'practise');
  for (const typed of [42, 20]) await enter(quiz, typed);
  await part(quiz, 'verdict').waitFor();
  expect(await onward.isVisible()).toBe(false);
  await press(quiz, 'again');
  for (const typed of [12, 42, 1]) await enter(quiz, typed);
  await onward.click();

  await page.getByRole('button', { name: 'Hand in' }).click();
  expect(await onward.isVisible()).toBe(false);
  await part(question(1), 'answer').first().fill('4');
  await part(question(1), 'answer').last().fill('2');
  await enter(question(2), '1/4');
  for (let answered = 0; answered < 5; answered++) await answerProblem(quiz);
  expect((await quiz.boundingBox()).height).toBeLessThan(750);
  await page.getByRole('button', { name: 'Hand in' }).click();
  expect(await page.textContent('output')).toMatch(/stickers: 100\nstickers-code: \S[^]+pizza: 100[^]+division: 100/);
  await onward.click();

  await part(page, 'answer-key').waitFor();
  const practice = page.locator('math-practice');
  await practice.evaluate(element => element.start());
  await part(practice, 'answer').first().waitFor();
  await part(practice, 'answer').first().fill('1');
  await press(practice, 'submit');
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage.getItem('course:zoë:practice'))?.children[0].results.length);
  await expect.poll(saved).toBe(1);

  await nameAs('Amir');
  expect([await practice.isVisible(), await page.getByText('This lesson opens').isVisible()]).toEqual([false, true]);
}
