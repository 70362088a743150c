import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SURFACE } from '../../scripts/check/surface/page.js';

const RELEASED = readFileSync('test/released/public-surface.md', 'utf8');

/**
 * The promises in one line of a list. A name promises itself, each state or placeholder after it, and
 * each type in its union. So a property may come to accept more, and a part may gain a state.
 */
function promisesIn(line) {
  const [first, ...extras] = [...line.matchAll(/`([^`]+)`/g)].map(match => match[1]);
  const [name, ...type] = first.split(': ');
  const types = type.length > 0 ? type.join(': ').split(' | ') : [];
  return [name, ...[...types, ...extras].map(detail => `${name}: ${detail}`)];
}

/** Each promise that a page lists, under its two headings. */
function namesIn(markdown) {
  const headings = [];
  return markdown.split(/\r?\n/).flatMap(line => {
    const [, hashes, title] = /^(##+) (.+)/.exec(line) ?? [];
    if (hashes) headings.splice(hashes.length - 2, Infinity, title.replaceAll('`', ''));
    return line.startsWith('- `') ? promisesIn(line).map(promise => [...headings, promise].join(' › ')) : [];
  });
}

/** The promises of one page that another lacks. */
function namesGone(released, current) {
  const present = new Set(namesIn(current));
  return namesIn(released).filter(name => !present.has(name));
}

test('the build has every released name', () => {
  expect(namesGone(RELEASED, SURFACE)).toEqual([]);
});

test.each([
  ['an attribute', '- `round-seconds`', '', '<mathmatic-race> › Attributes › round-seconds'],
  ['a state', '`selected`', '`chosen`', '<math-game> › Parts, with their states › number: selected'],
  ['a type', '`questions: number | string`', '`questions: number`', '<math-game> › Properties › questions: string'],
  ['a file', '- `dist/scorm.js`', '', 'The package › Files › dist/scorm.js'],
  ['an export', '- `workingPair`', '', 'The package › Values from math-game-elements/engine › workingPair'],
])('%s that is gone is named', (_, from, to, name) => {
  expect(namesGone(RELEASED, RELEASED.replace(from, to))).toEqual([name]);
});

test('new names, states and types are no loss', () => {
  const grown = RELEASED.replace('`selected`', '`new`, `selected`').replace('- `doubles`', '- `teach`\n- `doubles`');
  expect(namesGone(RELEASED, grown.replace('number | string', 'boolean | number | string'))).toEqual([]);
});
