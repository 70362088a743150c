import type { Decorator } from '@storybook/web-components-vite';
import { html } from 'lit';
import { wearBrand } from '../brand/wear';

const byName = <T>(files: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path.replace(/^.*\/|\.\w+$/g, ''), file]));

/** The text of each built theme, by its name. */
export const THEMES = byName(
  import.meta.glob<string>('../../dist/themes/*.css', { eager: true, query: '?raw', import: 'default' }),
);

// Importing a language file registers it.
const LANGUAGES = Object.keys(byName(import.meta.glob('../../dist/locales/*.js', { eager: true })));

const capitalised = (value: string) => ({ value, title: value[0].toUpperCase() + value.slice(1) });
const language = (value: string) => ({ value, title: new Intl.DisplayNames('en', { type: 'language' }).of(value) });
const menu = (description: string, icon: string, items: object[]) => ({
  description,
  toolbar: { icon, items, dynamicTitle: true },
});

/** The toolbar's menus: one entry for each built theme and language. */
export const TOOLBAR = {
  theme: menu('Theme', 'paintbrush', ['default', ...Object.keys(THEMES)].map(capitalised)),
  scheme: menu("The page's colour scheme", 'contrast', ['light', 'dark'].map(capitalised)),
  lang: menu('Language', 'globe', ['en', ...LANGUAGES].map(language)),
};

/**
 * Puts a story on a page with the toolbar's theme, colour scheme and language, and with the designer's brand over the
 * theme. A story with the parameter `ownPage` gets none of them.
 */
export const applyToolbar: Decorator = (story, { globals, parameters }) => {
  wearBrand(parameters.ownPage ? undefined : (THEMES[globals.theme] ?? ''));
  return parameters.ownPage ? story() : html`<div class="page ${globals.scheme}" lang=${globals.lang}>${story()}</div>`;
};
