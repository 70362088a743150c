import css from '@eslint/css';
import js from '@eslint/js';
import stencil from '@stencil/eslint-plugin';
import globals from 'globals';
import ts from 'typescript-eslint';
import kit from './scripts/check/lint-rules.js';

const TESTS = ['**/*.test.ts', '**/*.stories.ts'];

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
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'Time arrives as an argument.' },
      ],
    },
  },
  {
    files: ['{src,www}/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { kit },
    rules: {
      'kit/layers': 'error',
      'kit/no-import-circle': 'error',
      'kit/no-game-names': 'error',
      'kit/compatible': 'error',
    },
  },
  {
    files: ['{src,www}/**/*.css'],
    language: 'css/css',
    plugins: { css, kit },
    rules: { 'kit/compatible-css': 'error' },
  },
  { files: ['src/{ui,components}/**/*.css'], rules: { 'kit/compatible-css': ['error', { containerFallback: true }] } },
  { files: ['scripts/**'], plugins: { kit }, rules: { 'kit/no-game-names': 'error' } },
);
