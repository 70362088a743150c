// Uses the builder and the class report as a teacher does.
import { expect } from 'vitest';
import { writeResultCode } from '../../src/engine';
import { choose } from './pupil';

/** Opens the builder's folds for packages and snippets, and gives the page back. */
export async function unfold(page) {
  for (const id of ['gradebook', 'snippets']) {
    if ((await page.getAttribute(`#${id}`, 'open')) === null) await page.click(`#${id} > summary`);
  }
  return page;
}

/** Chooses the radio button whose name starts with some words, such as a game or a source in the builder. */
export const pick = (page, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();

/** A file for Playwright's `setInputFiles`. */
export const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** The file of one record. */
export const fileOf = session => file(`${session.id}.json`, JSON.stringify(session));

/** Waits until the line above the report holds some text. */
export const expectStatus = (page, text) => expect.poll(() => page.textContent('#status')).toContain(text);

/** The text of each cell of the tables in a part of the page. */
export const rowsOf = (page, selector) =>
  page
    .locator(`${selector} tbody tr:has(th[scope=row])`)
    .evaluateAll(rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim())));

/** The first cell of each pupil's row. */
export const pupilsOn = async page => (await rowsOf(page, '#pupils')).map(([name]) => name);

/** Pastes the codes of some records. */
export async function paste(page, ...sessions) {
  await page.getByLabel('Paste results').fill(sessions.map(session => writeResultCode([session])).join('\n'));
  await choose(page, 'Add');
}

/** Pastes a class list, and folds its panel away again. */
export async function listClass(page, text) {
  await page.locator('#list summary').first().click();
  await page.locator('#class-list').fill(text);
  await choose(page, 'Use this list');
  await page.locator('#list summary').first().click();
}

/** The names under "Still missing". */
export const missingOn = page => page.locator('.missing li').allTextContents();

/** Keeps the class on show under a name. */
export async function keep(page, name) {
  await page.getByLabel('Class name').fill(name);
  await choose(page, 'Keep on this device');
  await page.getByRole('button', { name: 'Delete class' }).waitFor();
}

/** Goes ahead with what a dialog asks about. */
export const confirm = (page, action) => choose(page.getByRole('alertdialog'), action);
