// Reads a page's address. Playwright's `page.url()` is a copy, which hears of `history.replaceState` some time after the action that caused it.
import { expect } from 'vitest';

/** The address that the page itself has. */
export const addressOf = page => page.evaluate(() => location.href);

/** The query of an address, without its check. */
export const queryIn = address => new URL(address).search.replace(/^\?(check=\w+&)?/, '');

/** The parameters of an address, without its check. */
export const paramsIn = address => Object.fromEntries(new URLSearchParams(queryIn(address)));

/** The query of a page's address, without its check. */
export const queryOf = async page => queryIn(await addressOf(page));

/** The parameters of a page's address, without its check. */
export const paramsOf = async page => paramsIn(await addressOf(page));

/** Reloads a page, once the browser has heard of the address that the page last wrote. */
export async function reload(page) {
  await expect.poll(async () => page.url() === (await addressOf(page))).toBe(true);
  await page.reload();
}
