import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../scripts/project.js';
import { elementsOf } from '../../scripts/check/surface/tables.js';
import { useBrowser } from '../support/browser';

const kit = useBrowser();
const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));

test.for(GAMES)("%s forwards the analysis's parts and states", async tag => {
  const page = await kit.open(`<${tag}></${tag}>`);
  await page.locator(tag).evaluate(game => game.start().then(() => game.end()));
  const forwarded = await page.locator('session-analysis').getAttribute('exportparts');
  const { cssParts } = elementsOf(manifest).find(element => element.tagName === 'session-analysis');
  const own = cssParts.flatMap(({ name, states }) => [name, ...states]);
  // The game has a frame and an error of its own, and its analysis is never empty.
  const wanted = own.filter(name => !['frame', 'error', 'empty'].includes(name));
  expect(new Set(forwarded.split(','))).toEqual(new Set(wanted));
});
