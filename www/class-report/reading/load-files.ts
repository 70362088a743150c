import { decodeText } from '../../../src/browser/decode-text';
import type { Session } from '../../../src/engine/games/lookup';
import { counted } from '../../../src/locales/teacher/phrases';
import { CLASS_FORMAT } from '../../../src/storage/class/class-file';
import {
  playedResult,
  type ClassResult,
  type MoodleResult,
  type PlayedResult,
} from '../../../src/storage/class/class-result';
import { withoutEmails } from '../markbook/names';
import { accountsOf } from './accounts';
import { isClutter, type GivenFile } from './given-files';
import type { Item, SavedClass } from './item';
import { MOST_FILES, MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES } from './limits';
import { officeRows } from './office';
import { readRows, readText } from './read-results';
import { fullAllowance, isZip, unzip, type ZipAllowance } from './zip';

/** Something that the teacher should know about a file, or about all that they gave. */
export interface Remark {
  /** The file's name, with its folders. */
  readonly file?: string;
  readonly text: string;
  /** Whether the file was read all the same. */
  readonly isAdvice?: boolean;
}

/** What some files held. */
export interface Loaded {
  readonly played: readonly { readonly file: string; readonly result: PlayedResult }[];
  /** The rows of each Moodle report. */
  readonly reports: readonly (readonly MoodleResult[])[];
  readonly classes: readonly (SavedClass & { readonly file: string })[];
  readonly remarks: readonly Remark[];
  /** The files from which anything was read. */
  readonly read: ReadonlySet<string>;
}

/** Hears what share of the work is done, from 0 to 1. Reading waits for it, so it can let the page draw. */
export type OnProgress = (share: number) => Promise<void> | void;

/** An item, and the file that it is from. `source` tells apart files whose names are the same. */
export type FiledItem = Item & { readonly source: { readonly file: string } };

const READ_AHEAD = 16;
const MOST_CAUSES = 40;
/** A zip in a zip is read, as is a spreadsheet in that. */
const DEEPEST_ZIP = 3;

const TOO_MANY = `No file was read: the limit is ${counted(MOST_FILES, 'file')} at a time. Add fewer at once.`;
const UNREADABLE = 'The browser could not open this. Check that it is on this device, and add it with a Choose button.';

/** Why a file of a size is refused, given its first bytes, or null. */
function refusalOf(size: number, start: Uint8Array): string | null {
  const mayBeLarge = isZip(start) || decodeText(start.subarray(0, 200)).includes(CLASS_FORMAT);
  const limit = mayBeLarge ? MOST_UNPACKED_MEGABYTES : MOST_MEGABYTES;
  return size > limit * 2 ** 20 ? `The file is over the limit of ${limit} MB.` : null;
}

/** A file's bytes, or the reason that there are none. */
async function open(file: GivenFile): Promise<Uint8Array | string> {
  try {
    const refusal = file.size > MOST_MEGABYTES * 2 ** 20 && refusalOf(file.size, new Uint8Array(await file.start()));
    return refusal || new Uint8Array(await file.bytes());
  } catch {
    return UNREADABLE;
  }
}

function* itemsIn(
  file: string,
  bytes: Uint8Array | string,
  allowance: ZipAllowance,
  depth: number,
): Generator<FiledItem> {
  const source = { file };
  const filed = function* (items: Iterable<Item>): Generator<FiledItem> {
    for (const item of items) yield { ...item, source };
  };
  if (typeof bytes === 'string') return yield { cause: bytes, source };
  if (!isZip(bytes)) return yield* filed(readText(decodeText(bytes), file));
  const files = depth < DEEPEST_ZIP ? unzip(bytes, allowance) : 'This zip is too deep inside others. Unzip them first.';
  if (typeof files === 'string') return yield { cause: files, source };
  const rows = officeRows(files);
  if (rows) return yield* filed(readRows(rows, file));
  const inner = [...files].filter(([path]) => !isClutter(path));
  if (inner.length === 0) yield { cause: 'The zip is empty.', source };
  for (const [index, [path, data]] of inner.entries()) {
    for (const item of itemsIn(`${file}/${path}`, refusalOf(data.length, data) ?? data, allowance, depth + 1)) {
      yield { ...item, done: (index + (item.done ?? 1)) / inner.length };
    }
  }
}

function playedIn(items: readonly (FiledItem & { session: Session; fromCode: boolean })[]): Loaded['played'] {
  const accounts = accountsOf(items.map(({ source, session }) => ({ path: source.file, typed: session.player ?? '' })));
  const firstIds = new Map([...items].reverse().map(({ source, session }) => [source, session.id]));
  return items.map(({ source, session, fromCode }, i) => {
    // Nothing says that two files without a name are one child's, so each counts as a pupil.
    const name = withoutEmails(source.file.split('/').slice(-2).join('/'));
    const file = session.player?.trim()
      ? undefined
      : { name, key: fromCode ? session.id : (firstIds.get(source) as string) };
    return { file: source.file, result: playedResult(session, { fromCode, account: accounts[i], file }) };
  });
}

function remarksIn(items: readonly FiledItem[]): Remark[] {
  const counts = new Map<unknown, number>();
  const remarks = items.flatMap(({ source, ...item }): Remark[] => {
    if ('advice' in item) return [{ ...source, text: item.advice, isAdvice: true }];
    if (!('cause' in item)) return [];
    counts.set(source, (counts.get(source) ?? 0) + 1);
    return (counts.get(source) as number) > MOST_CAUSES ? [] : [{ ...source, text: item.cause }];
  });
  const unlisted = [...counts].filter(([, count]) => count > MOST_CAUSES);
  return [
    ...remarks,
    ...unlisted.map(([source, count]) => ({
      ...(source as object),
      text: `${counted(count - MOST_CAUSES, 'more result')} could not be read.`,
    })),
  ];
}

/** Advice on each person who had to be numbered, because an LMS has another with their name. */
function namesakesAmong(results: readonly ClassResult[]): Remark[] {
  const numbered = new Set(results.map(({ account = '' }) => account).filter(name => / \(\d\)$/.test(name)));
  return [...numbered].map(name => ({
    text: `Two people have one name, so one is called “${name}”. The LMS may list them the other way round next time: check their pages.`,
    isAdvice: true,
  }));
}

/** Sorts items by their kind, and finds out whose each record is. */
export function sortItems(items: readonly FiledItem[]): Loaded {
  const isRead = (item: Item): boolean => 'session' in item || 'moodleRows' in item || 'savedClass' in item;
  const played = playedIn(items.filter(item => 'session' in item));
  const reports = items.flatMap(item => ('moodleRows' in item ? [item.moodleRows] : []));
  return {
    played,
    reports,
    classes: items.flatMap(item => ('savedClass' in item ? { ...item.savedClass, ...item.source } : [])),
    remarks: [...remarksIn(items), ...namesakesAmong([...played.map(({ result }) => result), ...reports.flat()])],
    read: new Set(items.filter(isRead).map(item => item.source.file)),
  };
}

/** Reads files of any kind that holds results. A bad file or record is named with its cause, and the rest still load. */
export async function loadFiles(files: readonly GivenFile[], onProgress: OnProgress = () => {}): Promise<Loaded> {
  if (files.length > MOST_FILES) return { ...sortItems([]), remarks: [{ text: TOO_MANY }] };
  const opening = files.slice(0, READ_AHEAD).map(open);
  const items: FiledItem[] = [];
  for (const [index, { name }] of files.entries()) {
    if (index + READ_AHEAD < files.length) opening.push(open(files[index + READ_AHEAD]));
    for (const item of itemsIn(name, (await opening.shift()) ?? UNREADABLE, fullAllowance(), 0)) {
      items.push(item);
      await onProgress((index + (item.done ?? 1)) / files.length);
    }
  }
  return sortItems(items);
}
