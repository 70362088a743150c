import { ESLint } from 'eslint';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript-eslint';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.js';

describe('imports', () => {
  const STATEMENTS = {
    static: path => `import '${path}';`,
    type: path => `import type { A } from '${path}';`,
    dynamic: path => `import('${path}');`,
    export: path => `export * from '${path}';`,
  };

  /** A file, how it imports another, and the rules that this breaks. */
  const CASES = [
    ['src/engine/record/a', 'type', 'src/engine/games/b', ['layers']],
    ['src/engine/games/race/a', 'export', 'src/engine/games/bonds/b', ['games-through-registry', 'layers']],
    ['src/engine/reports/a', 'static', 'src/locales/b', ['layers']],
    ['src/components/math-game/a', 'dynamic', 'src/components/session-analysis/b', ['layers']],
    ['src/components/math-game/c', 'static', 'src/engine/games/race/b', ['games-through-registry']],
    ['src/components/math-game/d', 'static', 'src/engine/games/bonds/b', []],
    ['src/engine/games/marks', 'static', 'src/engine/games/bonds/b', []],
    ['src/lms/bridge/a', 'static', 'src/engine/games/bonds/b', ['games-through-registry']],
    ['src/lms/bridge/c', 'static', 'src/ui/frame/b', ['elements-by-tag']],
    ['src/ui/answer/a', 'static', 'src/ui/frame/b', []],
    ['src/ui/answer/c', 'static', 'src/components/math-quiz/b', ['layers']],
    ['src/ui/result/a', 'dynamic', 'src/components/session-analysis/b', []],
    ['www/player/a', 'static', 'www/builder/b', ['layers']],
    ['www/player/c', 'static', 'src/lms/package/b', []],
    ['www/shared/a', 'static', 'www/player/b', ['layers']],
    ['src/extra/a', 'static', 'src/ui/frame/b', ['unlisted-folder']],
    ['www/player/d', 'static', 'src/extra/b', ['layers']],
    ['src/ui/frame/circle', 'type', 'src/ui/timer/circle', ['no-circular']],
  ] as const;

  let violations;

  beforeAll(() => {
    const cwd = mkdtempSync(join(tmpdir(), 'math-game-imports-'));
    const write = (file, code) => {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, `${file}.ts`), code);
    };
    for (const [from, kind, to] of CASES) {
      write(from, STATEMENTS[kind](posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, './')));
      write(to, 'export type A = 1;');
    }
    write('src/ui/timer/circle', STATEMENTS.type('../frame/circle'));
    const program = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
    const options = ['--config', join(ROOT, '.dependency-cruiser.js'), '--output-type', 'json'];
    const { stdout } = spawnSync(process.execPath, [program, 'src', 'www', ...options], { cwd, encoding: 'utf8' });
    rmSync(cwd, { recursive: true });
    violations = JSON.parse(stdout).summary.violations;
  }, 60_000);

  test.each(CASES)('%s with a %s import of %s breaks %j', (file, _kind, _to, rules) => {
    const broken = violations.filter(({ from }) => from === `${file}.ts`).map(({ rule }) => rule.name);
    expect(broken.sort()).toEqual(rules);
  });
});

describe('restricted syntax', () => {
  const eslint = new ESLint({
    cwd: ROOT,
    overrideConfig: ts.configs.disableTypeChecked,
    ruleFilter: ({ ruleId }) => ruleId === 'no-restricted-syntax',
  });

  async function messagesFor(filePath, code) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    return messages.map(({ message }) => message);
  }

  test.each([
    "if (session.game === 'math-game') play();",
    "switch (game) { case 'mystery-number': }",
    "document.querySelector('main > mathmatic-race');",
    'document.querySelector(`#${id} math-game`);',
    "const titles = { 'math-game': 1 };",
    '/^mystery-number$/.test(game);',
  ])('a game is not named outside its folders: %s', async code => {
    expect(await messagesFor('src/lms/x.ts', code)).toEqual([expect.stringContaining('names the game')]);
  });

  test('a game may name itself, and a format may begin with a game’s name', async () => {
    expect(await messagesFor('src/engine/games/bonds/x.ts', "use('math-game');")).toEqual([]);
    expect(await messagesFor('src/engine/games/race/x.ts', "use('math-game');")).toHaveLength(1);
    expect(await messagesFor('src/lms/x.ts', "use('math-game-session');")).toEqual([]);
  });

  test.each(['core', 'games', 'games/race'])('src/engine/%s may not read the clock', async folder => {
    expect(await messagesFor(`src/engine/${folder}/x.ts`, 'new Date();')).toEqual(['Time arrives as an argument.']);
  });
});
