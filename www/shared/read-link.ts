// Reads a link after people, mail programs and LMSs have passed it on.
import { range } from '../../src/engine/core/numbers';
import type { EngineError } from '../../src/engine/core/result';
import { readSetting } from '../../src/engine/settings/read-settings';
import type { Setting } from '../../src/engine/settings/readers';
import { checkOf } from './link-check';
import { entriesIn, looseName, type Entry, type Params } from './query';

/** Descriptions of settings, by the name of their parameter. */
export type Settings = Readonly<Record<string, Setting<unknown>>>;

/** Why a link cannot be used. `check` is there when the link may have been edited, and not cut. */
export type LinkFault =
  | { readonly code: 'cut'; readonly check?: string }
  | { readonly code: 'misspelt'; readonly typed: string; readonly meant: string }
  | EngineError;

/** What a link holds. */
export interface LinkContents {
  /** The values that were meant. Those of a link that was cut are incomplete. */
  readonly params: Params;
  readonly isCut: boolean;
  /** That the link was cut, or else each misspelt name. */
  readonly faults: LinkFault[];
}

const CLOSING_MARKS = /[\s.,;:!?'">…。，、！،।\p{Pe}\p{Pf}]{0,5}$/u;

/** Words that are one slip from a parameter's name, and that another system may well add. */
const OTHER_WORDS = /^(s(peed|end|ee[kn]|i[dt]e|ub)|[fn]eed|r?each|land|layer|tablet|blocked|present)$/;

/** A text, and then the same with one closing mark fewer each time. */
function trimmings(text: string): string[] {
  const [marks] = CLOSING_MARKS.exec(text) as RegExpExecArray;
  return range(0, marks.length).map(count => text.slice(0, text.length - count));
}

/** A value without the punctuation of a sentence around the link, where it cannot be read with it. Otherwise undefined. */
function readableText(setting: Setting<unknown>, text: string): string | undefined {
  // A flag would read `false.` as on.
  if (setting.accepts.kind === 'flag') return trimmings(text).pop();
  return trimmings(text).find(each => each && readSetting(setting, each) !== undefined);
}

/** The last entry that a check covers, with the text that matches. Those after it were added later. */
function checkedEnd(entries: readonly Entry[], check: string): [Entry, string] | undefined {
  for (const [i, entry] of entries.entries()) {
    const text = trimmings(entry.text).find(text => checkOf([...entries.slice(0, i), { ...entry, text }]) === check);
    if (text !== undefined) return [entry, text];
  }
  return undefined;
}

/** Whether two names differ by at most one letter added, dropped or changed, or by two letters swapped. */
function isOneSlip(a: string, b: string): boolean {
  if (a && a[0] === b[0]) return isOneSlip(a.slice(1), b.slice(1));
  return [b, b.slice(1)].includes(a.slice(1)) || [b.slice(1), b[1] + b[0] + b.slice(2)].includes(a);
}

/** Whether an unknown parameter is a misspelling of a setting. A short name has many neighbours, so its value must fit too. */
function isMisspelling({ name, text }: Entry, meant: string, setting: Setting<unknown>): boolean {
  const isNear = [meant, meant.replace(/s$/, '')].some(form => isOneSlip(name, looseName(form)));
  return isNear && !OTHER_WORDS.test(name) && (name.length > 6 || readableText(setting, text) !== undefined);
}

/** Reads the parameters that a page takes from `location.search + location.hash`. Of two with one name, the last counts. */
export function readLink(query: string, settings: Settings): LinkContents {
  const names = Object.keys(settings);
  const nameOf = (entry: Entry): string | undefined => names.find(name => looseName(name) === entry.name);
  const entries = entriesIn(query);
  const known = entries.filter(nameOf);
  const place = entries.findIndex(({ name, text }) => name === 'check' && /^[\da-f]{6}$/.test(text));
  const check = entries[place]?.text;
  // The first way allows for parameters of another page of the site, and the second for a query that was sorted.
  const end = check ? (checkedEnd(entries.slice(place + 1), check) ?? checkedEnd(known, check)) : undefined;
  const [first] = entries;
  const endsInCheck = !known[0] && !!first && 'check='.startsWith(first.name + (first.text && '='));
  const isCut = check ? !end : endsInCheck;

  const params: Record<string, string> = {};
  const misspelt: LinkFault[] = [];
  for (const entry of entries) {
    const name = nameOf(entry) ?? names.find(meant => isMisspelling(entry, meant, settings[meant]));
    if (!name) continue;
    if (!known.includes(entry)) misspelt.push({ code: 'misspelt', typed: entry.typed, meant: name });
    params[name] = entry === end?.[0] ? end[1] : (readableText(settings[name], entry.text) ?? entry.text);
  }
  return { params, isCut, faults: isCut ? [{ code: 'cut', check: known[0] && check }] : misspelt };
}
