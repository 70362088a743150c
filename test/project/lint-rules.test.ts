import { Linter } from 'eslint';
import { join } from 'node:path';
import { parser } from 'typescript-eslint';
import { expect, test } from 'vitest';
import kit from '../../scripts/check/lint-rules.js';
import { ROOT } from '../../scripts/root.js';

/** The messages of one rule, if a file held this code. */
function lint(rule, file, code) {
  const config = { files: ['**/*.ts'], languageOptions: { parser }, plugins: { kit }, rules: { [`kit/${rule}`]: 2 } };
  return new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, file)).map(({ message }) => message);
}

test.each([
  ['src/engine/record/x.ts', "import type { Session } from '../games/names';", 'src/engine/games'],
  ['src/engine/games/race/x.ts', "export * from '../bonds/rules';", 'src/engine/games/bonds'],
  ['src/engine/reports/x.ts', "import '../../locales/words';", 'src/locales'],
  ['src/components/math-game/x.ts', "import('../session-analysis/summary');", 'src/components/session-analysis'],
  ['src/lms/x.ts', "import '../ui/view';", 'src/ui'],
  ['www/player/x.ts', "import '../builder/draft';", 'www/builder'],
])('%s may not have %s', (file, code, folder) => {
  expect(lint('layers', file, code)).toEqual([`${file.replace('/x.ts', '')} may not import from ${folder}.`]);
});

test('a lower layer may be imported, and a folder with no layer is named', () => {
  expect(lint('layers', 'www/player/x.ts', "import '../shared/query'; import '../../src/lms/package';")).toEqual([]);
  expect(lint('layers', 'src/extra/x.ts', "import '../ui/view';")).toEqual([expect.stringContaining('Add src/extra')]);
});

test('a circle of files is found, through imports of types too', () => {
  const code = "import type { Visit } from './visit';";
  expect(lint('no-import-circle', 'src/lms/progress.ts', code)).toEqual([
    'These files import one another: progress.ts → visit.ts → gradebook.ts → outbox.ts → progress.ts',
  ]);
  expect(lint('no-import-circle', 'src/lms/bridge.ts', code)).toEqual([]);
});

test.each([
  "if (session.game === 'math-game') play();",
  "switch (game) { case 'mystery-number': }",
  "document.querySelector('main > mathmatic-race');",
  'document.querySelector(`#${id} math-game`);',
  "const titles = { 'math-game': 1 };",
  '/^mystery-number$/.test(game);',
  "import { bonds } from '../engine/games/bonds';",
])('a game is not named outside its folders: %s', code => {
  expect(lint('no-game-names', 'src/lms/x.ts', code)).toEqual([expect.stringContaining('definitionOf')]);
});

test('a game may name itself, and a format may begin with a game’s name', () => {
  expect(lint('no-game-names', 'src/engine/games/bonds/x.ts', "use('math-game');")).toEqual([]);
  expect(lint('no-game-names', 'src/engine/games/race/x.ts', "use('math-game');")).toHaveLength(1);
  expect(lint('no-game-names', 'src/lms/x.ts', "use('math-game-session');")).toEqual([]);
});
