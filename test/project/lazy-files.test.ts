import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'rolldown/parseAst';
import { expect, test } from 'vitest';
import { TAGS } from '../../scripts/project.js';

const importsOf = file =>
  parseAst(readFileSync(`dist/lazy/${file}`, 'utf8')).body.flatMap(node => node.source?.value ?? []);

test.each([...TAGS, 'auto', 'locales/de'])('dist/lazy/%s.js is one request', name => {
  expect(importsOf(`${name}.js`)).toEqual([]);
});

test('a feature imports only the module that asked for it, so that one retry brings all of it', () => {
  const features = readdirSync('dist/lazy/features');
  expect(features.length).toBeGreaterThan(TAGS.length);
  // The fallback for container queries needs nothing at all.
  for (const file of features) expect(importsOf(`features/${file}`).join(), file).toMatch(/^(\.\.\/[\w-]+\.js)?$/);
});

test("no import of a feature picks out one export, since a retry takes the file's exports as they are", () => {
  const files = readdirSync('dist/lazy', { recursive: true }).filter(file => file.endsWith('.js'));
  const picks = file => /import\(`[^`]+`\)\.then\(/.test(readFileSync(`dist/lazy/${file}`, 'utf8'));
  expect(files.filter(picks)).toEqual([]);
});
