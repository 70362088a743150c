// The package's exports and the elements' types are written by hand, so a new element is easily left out.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));
const types = readFileSync('src/types/elements.d.ts', 'utf8');

test.each(TAGS)('<%s> has an entry in the exports of package.json', tag => {
  expect(entries[`./${tag}`]).toEqual({ types: entries['.'].types, default: `./dist/esm/${tag}.js` });
});

test.each(TAGS)('<%s> has its types in src/types/elements.d.ts', tag => {
  const name = tag.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
  expect(types).toContain(`'${tag}': ${name};`);
  expect(types).toContain(`export type ${name}Element = ElementOf<${name}>;`);
});
