import js from '@eslint/js';
import stencil from '@stencil/eslint-plugin';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.stories.ts'];

/** Forbids the files of one folder to import from the named others. */
function layer(files, forbidden, more = []) {
  const patterns = [
    { regex: `(^|/)(${forbidden.join('|')})(/|$)`, message: 'See the layers in docs/development.md.' },
    ...more,
  ];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const ELEMENTS = ['math-game', 'mathmatic-race', 'mystery-number', 'session-analysis'];

export default ts.config(
  { ignores: ['build', 'coverage', 'dist', 'site', 'storybook-static', '.stencil', 'src/components.d.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  {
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
        { patterns: [{ regex: '^(?!\\./)', message: 'The engine imports nothing from outside.' }] },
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
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'Time arrives as an argument.' },
      ],
    },
  },
  layer(['src/locales/**', 'src/browser/**'], ['components', 'lms', 'www']),
  layer(['src/components/**'], ['lms', 'www', ...ELEMENTS]),
  layer(['src/lms/**'], ['components', 'www']),
  layer(['www/**'], ['components']),
);
