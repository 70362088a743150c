// Says what is wrong with pasted CSS, or with a control's value.
import { PROPERTIES } from '../../src/ui/custom-properties';
import { ELEMENTS } from '../support/manifest';
import { isOneValue } from './brand';
import { scanCss, type Piece, type Scan } from './scan-css';

/** For a kind of property or a single one: a standard property that takes the same values, and an example. */
const TAKES: Record<string, readonly [like: string, example: string]> = {
  colour: ['color', 'a colour, such as #0b4a80'],
  length: ['border-radius', 'a length, such as 8px'],
  time: ['animation-delay', 'a time, such as 0.3s'],
  '--math-font': ['font-family', 'a font family, such as Georgia, serif'],
  '--math-shadow': ['box-shadow', 'a shadow, such as 0 4px 12px #0003'],
};

/** What is wrong with a value for one of the kit's custom properties, if anything. */
export function valueFault(name: string, value: string): string | undefined {
  const known = PROPERTIES.find(property => property.name === name);
  if (!known) return `The elements have no property ${name}.`;
  const [like, example = 'one value'] = TAKES[name] ?? TAKES[known.kind] ?? [];
  const isValid = isOneValue(value) && (!like || CSS.supports(like, value));
  return isValid ? undefined : `${name} takes ${example}, and not “${value}”.`;
}

function declarationFault({ name, value: given, within }: Scan['declarations'][number]): string | undefined {
  const value = given.replace(/!\s*important$/i, '').trim();
  // Descriptors are not properties, and `@supports` is written for other browsers too.
  if (within.some(rule => /^@(?!media|container|layer|scope|keyframes)/.test(rule))) return undefined;
  if (/\n\s*[\w-]+\s*:/.test(value)) return `A semicolon is missing after the value of ${name}.`;
  if (name.startsWith('--math')) return valueFault(name, value);
  if (name.startsWith('-') || CSS.supports(name, value)) return undefined;
  return CSS.supports(name, 'inherit') ? `${name} cannot be “${value}”.` : `This browser has no property ${name}.`;
}

function isSelector(text: string): boolean {
  try {
    new CSSStyleSheet().insertRule(`${text} {}`);
    return true;
  } catch {
    return false;
  }
}

function partFault([, tag, names]: RegExpMatchArray): string | undefined {
  const elements = ELEMENTS.filter(({ tagName }) => !tag?.includes('-') || tagName === tag);
  if (elements.length === 0) return `There is no element <${tag}>.`;
  const known = elements.flatMap(({ cssParts }) => cssParts.flatMap(({ name, states }) => [name, ...states]));
  const unknown = names.split(/\s+/).find(name => name && !known.includes(name));
  return unknown && `${elements.length > 1 ? 'No element has a' : `<${tag}> has no`} part or state “${unknown}”.`;
}

function ruleFault({ text, within }: Scan['rules'][number]): string | undefined {
  if (text.startsWith('@') || within.some(rule => /^@(\S*keyframes|supports)/.test(rule))) return undefined;
  const isNested = within.some(rule => !rule.startsWith('@'));
  if (!isSelector(isNested ? `a ${text}` : text))
    return `“${text.slice(0, 80)}” is not a selector, so its rule is ignored.`;
  const parts = text.matchAll(/(?:(?<![\w.#:-])([a-z][\w-]*))?::part\(([^)]*)\)/g);
  return [...parts].map(partFault).find(Boolean);
}

/** The mistakes in a style sheet, in the order of their lines. */
export function cssFaults(css: string): Piece[] {
  if (/^\s*<[a-z]/i.test(css)) return [{ line: 1, text: 'This is HTML. Paste only CSS, with no <style> tag.' }];
  const { rules, declarations, faults } = scanCss(css);
  // After a mistake in the punctuation, the rest would be misread.
  const found =
    faults.length > 0
      ? faults
      : [
          ...rules.map(rule => ({ line: rule.line, text: ruleFault(rule) })),
          ...declarations.map(each => ({ line: each.line, text: declarationFault(each) })),
        ];
  return found.filter(({ text }) => text).sort((a, b) => a.line - b.line);
}
