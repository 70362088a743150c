// A designer's brand, which is made in the gallery and worn by every story.
import { scanCss } from './scan-css';

/** What a designer has given. */
export interface Brand {
  /** The values in the controls, by the custom property's name. */
  readonly properties: Readonly<Record<string, string>>;
  readonly css: string;
  /** Markup, by the slot's name. */
  readonly slots: Readonly<Record<string, string>>;
}

/** The kit's own look. */
export const NO_BRAND: Brand = { properties: {}, css: '', slots: {} };

/** The brand's key in `localStorage`. */
export const BRAND_KEY = 'storybook-brand';

const CONTROLS_HEADING = '/* Set with the gallery controls. */';

const texts = (values: unknown): Record<string, string> =>
  Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => typeof value === 'string' && value.trim()));

/** Whether a brand changes anything. */
export const isBranded = ({ properties, css, slots }: Brand): boolean =>
  Object.keys(texts({ ...properties, ...slots, css })).length > 0;

/** The saved brand. A damaged one counts as none. */
export function loadBrand(): Brand {
  try {
    const { properties, css, slots } = JSON.parse(localStorage.getItem(BRAND_KEY));
    return { properties: texts(properties), css: typeof css === 'string' ? css : '', slots: texts(slots) };
  } catch {
    return NO_BRAND;
  }
}

/** Saves the brand, and gives whether that worked. */
export function saveBrand(brand: Brand): boolean {
  try {
    if (isBranded(brand)) localStorage.setItem(BRAND_KEY, JSON.stringify(brand));
    else localStorage.removeItem(BRAND_KEY);
    return true;
  } catch {
    return false;
  }
}

/** Whether a value ends where it seems to, and so cannot swallow the lines after it. */
export function isOneValue(value: string): boolean {
  const { declarations, rules, faults } = scanCss(`a{--value:${value}}`);
  return declarations.length === 1 && rules.length === 1 && faults.length === 0 && !/;\s*$/.test(value);
}

/** The brand as a style sheet. The controls come last, so they win over the pasted CSS's `:root`. */
export function themeOf({ properties, css }: Brand): string {
  const lines = Object.entries(texts(properties))
    .filter(([, value]) => isOneValue(value))
    .map(([name, value]) => `  ${name}: ${value.trim()};\n`);
  const controls = lines.length > 0 ? `${CONTROLS_HEADING}\n:root {\n${lines.join('')}}` : '';
  const parts = [css.trim() + scanCss(css.trim()).ending, controls].filter(Boolean);
  return parts.map(part => `${part}\n`).join('\n');
}

/** Takes pasted text into a brand. If it is a downloaded theme, its controls' values go back into the controls. */
export function withPasted(brand: Brand, text: string): Brand {
  const at = text.lastIndexOf(CONTROLS_HEADING);
  const { rules, declarations, faults } = scanCss(at < 0 ? '' : text.slice(at));
  const isUntouched =
    rules.map(rule => rule.text).join() === ':root' &&
    faults.length === 0 &&
    declarations.every(({ name }) => name.startsWith('--math-'));
  if (!isUntouched) return { ...brand, css: text };
  const properties = Object.fromEntries(declarations.map(({ name, value }) => [name, value]));
  return { ...brand, css: text.slice(0, at).trim(), properties };
}
