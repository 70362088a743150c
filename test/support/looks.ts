import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/root.js';

const FOLDER = join(ROOT, 'dist/themes');

/** The text of each built theme, by name. */
export const THEMES = Object.fromEntries(
  readdirSync(FOLDER)
    .filter(file => file.endsWith('.css'))
    .map(file => [file.replace('.css', ''), readFileSync(join(FOLDER, file), 'utf8')]),
);

/** The styles for no theme and for each theme, on a light and on a dark page, by name. */
export const THEMES_AND_SCHEMES = Object.fromEntries(
  Object.entries({ default: '', ...THEMES }).flatMap(([theme, css]) =>
    ['light', 'dark'].map(scheme => [`${theme}, ${scheme}`, `:root { color-scheme: ${scheme} } ${css}`]),
  ),
);

/** Gives a page these styles, in place of those that it was last given. */
export function setStyles(page, css) {
  return page.evaluate(text => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }, css);
}

/** The computed value of a CSS property, on the first element that a locator finds. */
export const styleOf = (locator, property) =>
  locator.first().evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
