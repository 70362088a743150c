// Warnings in the console, for mistakes in a page that the elements would otherwise pass over in silence.
import { ELEMENT_SETTINGS } from '../engine/reports/element-settings';
import { attributeName } from '../engine/settings/read-settings';

type Tag = keyof typeof ELEMENT_SETTINGS;

/** Names with a short prefix or a sign, such as `v-for` and `:seed`, belong to a framework. */
const PLAIN_NAME = /^(?!data-|aria-)[a-z]{3}[a-z_-]*$/;

const warned = new Set<string>();

/** Writes a warning about an element to the console, unless it was written before. */
export function warnOnce(tag: string, problem: string, meant?: string): void {
  const message = `<${tag}>: ${problem}${meant ? ` Did you mean "${meant}"?` : ''}`;
  if (!warned.has(message)) console.warn(message);
  warned.add(message);
}

/** A name's letters and digits, and the same with each one left out. */
function spellings(name: string): string[] {
  const bare = name.toLowerCase().replace(/[#\s_-]/g, '');
  return [bare, ...Array.from(bare, (_, at) => bare.slice(0, at) + bare.slice(at + 1))];
}

/** The name that is one slip from `typed`: a letter more, less, wrong or swapped. Capitals and dashes do not count. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const tried = spellings(typed);
  return names.find(name => spellings(name).some(spelling => tried.includes(spelling)));
}

/** The attributes that an element reads, beside the standard ones. */
export function attributesOf(tag: string): string[] {
  const settings = Object.keys(ELEMENT_SETTINGS[tag as Tag]).map(attributeName);
  return tag === 'session-analysis' ? [...settings, 'for', 'sessions'] : settings;
}

/** Warns of each name that looks like a misspelt attribute, or is another element's. `prefix` is shown before names. */
export function checkAttributes(tag: string, names: readonly string[], prefix: string = ''): void {
  const known = attributesOf(tag);
  for (const name of names.filter(each => PLAIN_NAME.test(each) && !known.includes(each))) {
    const meant = nearestName(name, known);
    const owners = Object.keys(ELEMENT_SETTINGS).filter(other => attributesOf(other).includes(name));
    const problem = `"${prefix}${name}" is ignored.`;
    if (meant) warnOnce(tag, problem, prefix + meant);
    else if (owners.length > 0) warnOnce(tag, `${problem} It is an attribute of <${owners.join('> and <')}>.`);
  }
}
