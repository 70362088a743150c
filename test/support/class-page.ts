// Waits for what the class report does in the background.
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
