import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundleSource } from '../../scripts/build/bundle.js';
import { gamePiecesFor } from '../../scripts/build/game-pieces.js';

const read = file => readFileSync(file, 'utf8');

/** For each game, a text from its moves and one from its screens' words. */
const ONLY_IN = {
  'math-game': ['unpick', 'Welcome to mini math game!'],
  'math-quiz': ['stray-key', 'Warm-up done'],
  'mathmatic-race': ['`no-repeats`', 'Amazing!'],
  'mystery-number': ['nothing-to-ask`,setting', 'Think of a whole number'],
};

const gamesIn = file =>
  Object.keys(ONLY_IN).flatMap(game =>
    ONLY_IN[game].filter(text => read(file).replace(/["']/g, '`').includes(text)).map(() => game),
  );

test.each(Object.keys(ONLY_IN))('dist/%s.js holds the moves and words of that game alone', game => {
  expect(gamesIn(`dist/${game}.js`)).toEqual([game, game]);
});

test.each(['dist/session-analysis.js', 'dist/scorm.js'])('%s holds no moves and no game’s screens', file => {
  expect(gamesIn(file)).toEqual([]);
});

test('the all-in-one script holds the settings’ readers once, and no marks', () => {
  const script = read('dist/math-game-elements.js');
  expect(script.split('subtract[ _]?from')).toHaveLength(2);
  expect(script).not.toContain('timesAccuracy');
});

test('the build refuses a script that uses a piece of a definition that it leaves out', async () => {
  const source = "import { definitionOf } from './src/engine/games/names'; use(definitionOf(game).marking);";
  const build = kind =>
    bundleSource(source, 'x.js', { write: false, logLevel: 'silent', plugins: [gamePiecesFor(kind)] });
  await expect(build('elements')).rejects.toThrow('uses "marking"');
  expect((await build('bridge')).outputFiles[0].text).toContain('timesAccuracy');
});

const WORKBOX = ['core', 'precaching', 'routing', 'strategies'].map(name => `workbox-${name}`);

test.each([
  ['dist', ['math-game-elements', '@stencil/core', 'lean-qr']],
  [
    'site',
    [
      'math-game-elements',
      '@stencil/core',
      'lean-qr',
      'fflate',
      'idb',
      'lit',
      'lit-html',
      'papaparse',
      'uqr',
      ...WORKBOX,
    ],
  ],
])('%s has the licence of each package that it bundles', (folder, packages) => {
  const notices = read(`${folder}/LICENSES.txt`).split(/^=+\n\n/m);
  expect(notices.map(notice => notice.split(' ')[0])).toEqual(packages);
  for (const notice of notices) expect(notice).toMatch(/Copyright[^]+AS IS/i);
});
