// Reads a link after people, mail programs and LMSs have passed it on.
import { checksumOf } from '../../src/browser/link-check';
import { entriesIn, looseName, type Entry, type Params } from '../../src/browser/query';
import { range } from '../../src/engine/core/numbers';
import type { EngineError } from '../../src/engine/core/result';
import { readSetting, settingError } from '../../src/engine/settings/read-settings';
import type { Setting } from '../../src/engine/settings/readers';
import { LANGUAGES } from './site-files';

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
  /** The fault, when the link was cut. */
  readonly cut: LinkFault | null;
  /** Whether its checksum shows that the site wrote it. */
  readonly isChecked: boolean;
  /** The parameters that may be misspelt: unknown names, and a language that the site does not have. */
  readonly suspects: readonly Entry[];
}

const TRAILING_PUNCTUATION = /[\s.,;:!?'">*_…。，、！،।\p{Pe}\p{Pf}]{0,5}$/u;

/** A text, and then the same with one trailing punctuation mark fewer each time. */
function trimmedVariants(text: string): string[] {
  const [marks] = TRAILING_PUNCTUATION.exec(text) as RegExpExecArray;
  return range(0, marks.length).map(count => text.slice(0, text.length - count));
}

/** A value without the punctuation of a sentence around the link, where it cannot be read with it. Otherwise undefined. */
export function readableText(setting: Setting<unknown>, text: string): string | undefined {
  // A flag would read `false.` as on.
  if (setting.accepts.kind === 'flag') return trimmedVariants(text).pop();
  return trimmedVariants(text).find(each => each && readSetting(setting, each) !== undefined);
}

/** The last entry that a check covers, with the text that matches. Those after it were added later. */
function checkedEnd(entries: readonly Entry[], check?: string): [Entry, string] | undefined {
  for (const [i, entry] of entries.entries()) {
    const text = trimmedVariants(entry.text).find(
      text => checksumOf([...entries.slice(0, i), { ...entry, text }]) === check,
    );
    if (text !== undefined) return [entry, text];
  }
  return undefined;
}

/** Whether a parameter is a tracker's, or a language that the site has. Most links then need no search for misspellings. */
const isUsual = ({ name, text }: Entry): boolean =>
  /^(check$|utm)|clid$/.test(name) || (name === 'lang' && ['en', ...LANGUAGES].includes(text.split(/[-_]/)[0]));

/** Reads the parameters that a page takes from `location.search + location.hash`. Of two with one name, the last counts. */
export function readLink(query: string, settings: Settings): LinkContents {
  const nameOf = (entry: Entry): string | undefined =>
    Object.keys(settings).find(name => looseName(name) === entry.name);
  const entries = entriesIn(query);
  const known = entries.filter(nameOf);
  const place = entries.findIndex(({ name, text }) => name === 'check' && /^[\da-f]{6}$/.test(text));
  const check = entries[place]?.text;
  // The first way allows for parameters of another page of the site, and the second for a query that was sorted.
  const end = checkedEnd(entries.slice(place + 1), check) ?? checkedEnd(known, check);
  // Without a whole check, the link may end inside it.
  const isCut = check ? !end : !known[0] && /^\?(c|ch|che|chec|check(=\w*)?)(?![\w=-])/.test(query);

  const params: Record<string, string> = {};
  for (const entry of known) {
    const name = nameOf(entry) as string;
    params[name] = entry === end?.[0] ? end[1] : (readableText(settings[name], entry.text) ?? entry.text);
  }
  return {
    params,
    isChecked: !!end,
    cut: isCut ? { code: 'cut', check: known[0] && check } : null,
    suspects: entries.filter(entry => !isCut && !isUsual(entry) && (entry.name === 'lang' || !nameOf(entry))),
  };
}

/** An error for each parameter that its setting cannot read. */
export function unreadIn(params: Params, settings: Settings): ReturnType<typeof settingError>[] {
  return Object.entries(settings)
    .filter(([name, setting]) => readSetting(setting, params[name]) === undefined)
    .map(([name, setting]) => settingError(name, setting, params[name]));
}
