// Warnings in the console, for mistakes in a page that the elements would otherwise ignore silently.
import { TAG_SETTINGS } from '../engine/reports/tag-settings';
import { FORM_SETTINGS } from '../engine/settings/page-settings';
import { attributeName } from '../engine/settings/read-settings';

type Tag = keyof typeof TAG_SETTINGS;

/** Names with a short prefix or a sign, such as `v-for` and `:seed`, belong to a framework. */
const PLAIN_NAME = /^(?!data-|aria-)[a-z]{3}[a-z_-]*$/;

const warned = new Set<string>();

/** Writes a warning about an element to the console, unless it was written before. */
export function warnOnce(tag: string, problem: string, suggestion?: string): void {
  const message = `<${tag}>: ${problem}${suggestion ? ` Did you mean "${suggestion}"?` : ''}`;
  if (!warned.has(message)) console.warn(message);
  warned.add(message);
}

/** A normalised name, and each variant of it with one character removed. */
function variantsOf(name: string): string[] {
  const normalised = name.toLowerCase().replace(/[#\s_-]/g, '');
  return [normalised, ...Array.from(normalised, (_, at) => normalised.slice(0, at) + normalised.slice(at + 1))];
}

/**
 * The name that is one typo from `typed`: a letter added, missing, wrong or swapped. Capitals and dashes do not count.
 */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const typedVariants = variantsOf(typed);
  return names.find(name => variantsOf(name).some(variant => typedVariants.includes(variant)));
}

/** The attributes that an element reads, beside the standard ones. */
export function attributesOf(tag: string): string[] {
  const settings = Object.keys(TAG_SETTINGS[tag as Tag]).map(attributeName);
  if (tag === 'math-fact-map') settings.push('memory', 'states');
  return ['math-fact-map', 'math-hand-in', 'session-analysis'].includes(tag)
    ? [...settings, 'for', 'sessions']
    : settings;
}

/** Warns of each name that looks like a misspelt attribute, or is another element's. `prefix` is shown before names. */
export function checkAttributes(tag: string, names: readonly string[], prefix: string = ''): void {
  const known = attributesOf(tag);
  for (const name of names.filter(each => PLAIN_NAME.test(each) && !known.includes(each))) {
    const suggestion = nearestName(name, known);
    const owners = Object.keys(TAG_SETTINGS).filter(other => attributesOf(other).includes(name));
    const problem = `"${prefix}${name}" is ignored.`;
    if (suggestion) warnOnce(tag, problem, prefix + suggestion);
    else if (owners.length > 0 && !(name in FORM_SETTINGS))
      warnOnce(tag, `${problem} It is an attribute of <${owners.join('> and <')}>.`);
  }
}
