// Waits for what the class report does in the background.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { choose } from './pupil';

/** Whether the page would ask before it is left. */
export const warnsOfLeaving = page =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

/** Waits until the device has all that a kept class shows. */
export const expectStored = page => expect.poll(() => warnsOfLeaving(page)).toBe(false);

/** Waits until the page has looked for a kept class. */
export const expectOpened = page => expect.poll(() => page.textContent('#status')).not.toContain('Opening…');

/** Leaves a pupil's page, and waits for the step back in the history, which would close the next pupil's page. */
export async function backToClass(page) {
  await choose(page, 'Back to the class');
  await page.waitForFunction(() => history.state === null);
}

/** Opens the page in another tab of the same browser. */
export async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expectOpened(tab);
  return tab;
}

/** Presses a button, and gives the file that it saves. */
export async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return { name: saved.suggestedFilename(), text: readFileSync(await saved.path(), 'utf8') };
}
