import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { TARGETS } from '../../scripts/browser-targets.js';
import { ROOT } from '../../scripts/root.js';

const eslint = new ESLint({ cwd: ROOT, ruleFilter: ({ ruleId }) => ruleId.startsWith('kit/compatible') });

/** What the project's lint says is missing from an oldest browser, if a file held this code. */
async function missingIn(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message.replace(/ is missing from .*/, ''));
}

test('the build follows the browserslist', () => {
  expect(TARGETS).toEqual(['chrome93', 'edge93', 'firefox98', 'ios15.4', 'safari15.4']);
});

test.each([
  ['structuredClone({});', ['structuredClone']],
  ['AbortSignal.timeout(5);', ['timeout']],
  ['document.body.checkVisibility();', ['checkVisibility']],
  ["const { inert } = document.createElement('p');", ['inert']],
  ['document.body.shadowRoot?.adoptedStyleSheets;', ['adoptedStyleSheets']],
  ["new Intl.Segmenter('en');", ['Segmenter']],
  ["new CompressionStream('gzip');", ['CompressionStream']],
  ['/(?<!a)b/.test("b");', ['Lookbehind']],
  ["[1].at(-1); 'a'.replaceAll('a', 'b'); Object.hasOwn({}, 'a'); ({ inert: 1 }).inert;", []],
])('in a script, %s', async (code, missing) => {
  expect(await missingIn('src/browser/enter-key.ts', code)).toEqual(missing);
});

test.each([
  ['www/home/style.css', 'p { scale: 2; height: 1dvh; width: 5cqw }', ['scale', 'dvh', 'cqw']],
  [
    'www/home/style.css',
    'p:has(b) { --a: color-mix(in srgb, red, blue); user-select: none }',
    [':has', 'color-mix()', 'user-select'],
  ],
  ['www/home/style.css', '@container (max-width: 9em) { p { & b { top: 0 } } }', ['@container', 'Nesting', 'Nesting']],
  ['www/home/style.css', '@supports selector(:has(*)) { p:has(b) { scale: 2 } }', []],
  ['src/ui/box.css', '@container (max-width: 9em) and (min-aspect-ratio: 3/2) { p { width: 5cqw } }', []],
  ['src/ui/box.css', '@container (width < 9em) { p { width: 5cqi } }', ['@container', 'cqi']],
])('in %s, %s', async (file, code, missing) => {
  expect(await missingIn(file, code)).toEqual(missing);
});
