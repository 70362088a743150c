import { expect, test } from 'vitest';
import { NO_BRAND, themeOf, withPasted } from '../../.storybook/brand/brand';
import { scanCss } from '../../.storybook/brand/scan-css';

const properties = { '--math-accent': 'light-dark(#123, #def)', '--math-font': '"A; B", serif' };

test('a theme that is pasted back gives the same brand', () => {
  const brand = { ...NO_BRAND, properties, css: '@import url(a.css?b;c);\na::after { content: "}" } /* { */' };
  expect(scanCss(brand.css).faults).toEqual([]);
  expect(withPasted(NO_BRAND, themeOf(brand))).toEqual(brand);
});

test('a theme with a rule after its controls stays whole in the box', () => {
  const css = `${themeOf({ ...NO_BRAND, properties })}a { color: red }`;
  expect(withPasted(NO_BRAND, css)).toEqual({ ...NO_BRAND, css });
});

test.for([
  ['a {\n  color: red', 1, 'This { is never closed with }.'],
  ['a {\n  color: rgb(1 2 3; }', 2, 'This ( is never closed with ).'],
  ['a {}\n/* note', 2, 'This comment is never closed with */.'],
  ['a { content: "x', 1, 'This " is never closed.'],
  ['\n\n--math-accent: red', 3, '“--math-accent” is outside any rule. Put it inside :root { }.'],
  ['a { color red }', 1, '“color red” needs a colon and a value.'],
  ['a {} }', 1, 'This } closes nothing.'],
  ['a {} b;', 1, '“b” needs a { } after it.'],
])('%j is a mistake, which does not swallow the controls', ([css, line, text]) => {
  expect(scanCss(css).faults[0]).toEqual({ line, text });
  const { declarations } = scanCss(themeOf({ ...NO_BRAND, properties, css }));
  expect(declarations.at(-1)).toMatchObject({ name: '--math-font', within: [':root'] });
});

test.for(['red; color: blue', 'red } a { color: blue', 'rgb(1 2', '"Arial', 'red /*'])(
  'a control’s value %j is left out of the theme',
  value => expect(themeOf({ ...NO_BRAND, properties: { '--math-accent': value } })).toBe(''),
);
