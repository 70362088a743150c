import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { namesGone } from '../../scripts/check/surface/names.js';

const RELEASED = readFileSync('test/released/public-surface.md', 'utf8');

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
