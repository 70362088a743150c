import type { Session } from '../../../src/engine/games/lookup';
import { counted } from '../../../src/locales/teacher/phrases';
import {
  playedResult,
  type ClassResult,
  type MoodleResult,
  type PlayedResult,
} from '../../../src/storage/class/class-result';
import { withoutEmails } from '../markbook/names';
import { accountsOf } from './accounts';
import { bytesOf, contentOf, refusalOf } from './file-content';
import { isClutter, type GivenFile } from './given-files';
import type { Item, SavedClass } from './item';
import { MOST_FILES } from './limits';
import { readSheets, readText } from './read-results';
import { fullAllowance, isZip, type ZipAllowance } from './zip';
import { withPaths } from './zip-paths';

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

async function* itemsIn(
  file: string,
  bytes: Uint8Array | string,
  allowance: ZipAllowance,
  depth: number,
): AsyncGenerator<FiledItem> {
  const source = { file };
  if (typeof bytes === 'string') return yield { cause: bytes, source };
  if (depth >= DEEPEST_ZIP && isZip(bytes))
    return yield { cause: 'This zip is too deep inside others. Unzip them first.', source };
  const content = await contentOf(bytes, allowance);
  if ('cause' in content) return yield { ...content, source };
  if ('picture' in content)
    return yield { cause: 'This is a picture. Ask for the text from “Copy result”, or use “Scan codes”.', source };
  if (!('entries' in content)) {
    const items = 'text' in content ? readText(content.text, file) : readSheets(content.sheets, file);
    for (const item of items) yield { ...item, source };
    return;
  }
  const inner = (await withPaths(content.entries)).filter(({ path }) => !isClutter(path));
  if (inner.length === 0) yield { cause: 'The zip is empty.', source };
  for (const [index, { path, bytes: data }] of inner.entries()) {
    for await (const item of itemsIn(`${file}/${path}`, refusalOf(data.length, data) ?? data, allowance, depth + 1)) {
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
  const opening = files.slice(0, READ_AHEAD).map(bytesOf);
  const items: FiledItem[] = [];
  for (const [index, { name }] of files.entries()) {
    if (index + READ_AHEAD < files.length) opening.push(bytesOf(files[index + READ_AHEAD]));
    for await (const item of itemsIn(
      name,
      await (opening.shift() as Promise<Uint8Array | string>),
      fullAllowance(),
      0,
    )) {
      items.push(item);
      await onProgress((index + (item.done ?? 1)) / files.length);
    }
  }
  return sortItems(items);
}
