import css from '@eslint/css';
import js from '@eslint/js';
import stencil from '@stencil/eslint-plugin';
import globals from 'globals';
import ts from 'typescript-eslint';
import kit from './scripts/check/compatibility.js';
import { GAME_FOLDERS, GAMES } from './scripts/project.js';

const TESTS = ['**/*.test.ts', '**/*.stories.ts'];

/** Where a browser lacks one of these CSS properties, the screen is a little plainer and nothing else changes. */
const REFINEMENTS = [
  'break-after',
  'contain-intrinsic-height',
  'content-visibility',
  'cursor',
  'field-sizing',
  'forced-color-adjust',
  'print-color-adjust',
  'resize',
  'rotate',
  'scrollbar-color',
  'text-wrap',
];

const NO_CLOCK = {
  selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
  message: 'Time arrives as an argument.',
};

// Any mention counts, because a list, a selector or a table of names is a comparison too.
function noGameName(game) {
  const name = String.raw`/(?<![\w-])${game}(?![\w-])/`;
  return {
    selector: `Literal[value=${name}], Literal[regex.pattern=${name}], TemplateElement[value.raw=${name}]`,
    message: `This names the game ${game}. Put what differs between games in a registry in src/engine/games.`,
  };
}

/** Sets `no-restricted-syntax` for some files. A later setting replaces an earlier one, so each is complete. */
const restrictSyntax = (files, restrictions) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-syntax': restrictions.length > 0 ? ['error', ...restrictions] : 'off' },
});

export default ts.config(
  { ignores: ['build', 'coverage', 'dist', 'site', 'storybook-static', '.stencil', 'src/components.d.ts'] },
  {
    ignores: ['**/*.css'],
    extends: [js.configs.recommended, ts.configs.strict],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^h$', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,www}/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      'max-lines': ['error', 300],
      complexity: ['error', 15],
    },
  },
  {
    files: ['src/components/**/*.tsx'],
    plugins: { stencil },
    rules: Object.fromEntries(
      [
        'async-methods',
        'decorators-context',
        'methods-must-be-public',
        'props-must-be-public',
        'required-jsdoc',
        'reserved-member-names',
      ].map(rule => [`stencil/${rule}`, 'error']),
    ),
  },
  {
    files: ['src/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\.)', message: 'The engine imports no package.' }] },
      ],
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'globalThis',
        'navigator',
        'performance',
        'crypto',
        'localStorage',
        'sessionStorage',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: ['{src,www}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { kit },
    rules: { 'kit/compatible': 'error' },
  },
  {
    files: ['{src,www}/**/*.css'],
    language: 'css/css',
    plugins: { css, kit },
    rules: { 'kit/compatible-css': ['error', { allow: REFINEMENTS }] },
  },
  {
    files: ['src/{ui,components}/**/*.css'],
    rules: { 'kit/compatible-css': ['error', { allow: REFINEMENTS, containerFallback: true }] },
  },

  {
    files: ['{www,src/lms}/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': ['error', { property: 'shadowRoot', message: 'Use the element’s public API.' }],
    },
  },

  // A game is named only in its own two folders, and in the files that list every game.
  restrictSyntax(['{src,www,scripts}/**/*.{js,ts,tsx}'], GAMES.map(noGameName)),
  restrictSyntax(['src/engine/**/*.ts'], [NO_CLOCK, ...GAMES.map(noGameName)]),
  restrictSyntax(['src/engine/{games,practice}/*.ts', 'src/engine/index.ts'], [NO_CLOCK]),
  restrictSyntax(['src/{locales,types}/**/*.ts', 'www/examples/*.js'], []),
  GAMES.flatMap(game => {
    const otherGames = GAMES.filter(other => other !== game).map(noGameName);
    return [
      restrictSyntax([`src/engine/games/${GAME_FOLDERS[game]}/**/*.ts`], [NO_CLOCK, ...otherGames]),
      restrictSyntax([`src/components/${game}/**/*.{ts,tsx}`], otherGames),
    ];
  }),
);
