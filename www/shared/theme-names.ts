import { msg } from '@lit/localize';
import { capitalised } from './capitalised';
import { THEMES } from './site-files';

const NAMES: Readonly<Record<string, string>> = {
  chalkboard: msg('Chalkboard', { desc: 'The name of a visual theme' }),
  corporate: msg('Corporate', { desc: 'The name of a visual theme: plain and businesslike' }),
  playful: msg('Playful', { desc: 'The name of a visual theme' }),
};

/** The name of each of the site's themes, by its id. */
export const THEME_NAMES = Object.fromEntries(THEMES.map(theme => [theme, NAMES[theme] ?? capitalised(theme)]));
