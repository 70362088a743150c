import { msg, str } from '@lit/localize';
import type { Session } from '../../../src/engine/games/names';
import { plural } from '../../../src/locales/teacher/language';
import {
  playedResult,
  type ClassResult,
  type MoodleResult,
  type PlayedResult,
} from '../../../src/storage/class/class-result';
import { isolated, withoutEmails } from '../markbook/names';
import { accountsOf, type Submission } from './accounts';
import type { EncodingGuess } from './encoding-guesses';
import { bytesOf } from './file-content';
import { itemsIn, type ReadContext, type ReadPicture } from './file-items';
import type { InputFile } from './input-files';
import { isRead, type SourcedItem, type ClassFileContent, type UnreadCode } from './item';
import { joinCodes, wholeCodesIn } from './join-codes';
import { MAX_FILES } from './limits';
import { fullAllowance } from './zip';

/** A file that is not Unicode, and is not added until the teacher has checked how it reads. */
export interface HeldFile {
  readonly file: InputFile;
  /** The encoding that it was read in. */
  readonly encoding: string;
  /** The same, once that is the teacher's pick and not a guess. */
  readonly picked?: string;
  /** The names, or else the other words, that depend on the encoding. */
  readonly words: readonly string[];
  /** The results that came with it. An LMS may have two people of one name among them. */
  readonly beside: readonly Submission[];
}

/** Something that the teacher should know about a file, or about all that they gave. */
export interface Message {
  /** The file's name, with its folders. */
  readonly file?: string;
  readonly text: string;
  /** Whether the file was read all the same. */
  readonly isAdvice?: boolean;
  /** The code that it is about, when that is not whole. */
  readonly code?: UnreadCode;
  readonly held?: HeldFile;
}

/** What some files held. */
export interface Loaded {
  readonly played: readonly { readonly file: string; readonly result: PlayedResult }[];
  /** The rows of each Moodle report. */
  readonly reports: readonly (readonly MoodleResult[])[];
  readonly classes: readonly (ClassFileContent & { readonly file: string })[];
  readonly messages: readonly Message[];
  /** The files from which anything was read. */
  readonly read: ReadonlySet<string>;
  /** The ids of the codes that were whole. */
  readonly codes?: ReadonlySet<string>;
}

/** How to read some files. */
export interface LoadOptions {
  readonly readPicture?: ReadPicture;
  /** Codes from before that are not whole, whose parts may join those in the files. */
  readonly waiting?: readonly UnreadCode[];
  /** For a held file: the teacher's pick, whether they have accepted how it reads, and what it came with. */
  readonly encoding?: string;
  readonly isConfirmed?: boolean;
  readonly beside?: readonly Submission[];
}

/** Called with the share of the work that is done, from 0 to 1. Reading awaits it, so it can let the page draw. */
export type OnProgress = (share: number) => Promise<void> | void;

const READ_AHEAD = 16;
const MAX_CAUSES = 40;

const TOO_MANY = plural(
  msg('No file was read: the limit is {count, plural, one {# file} other {# files}} at a time. Add fewer at once.'),
  { count: MAX_FILES },
);
const NOT_UNICODE = msg('This file is not Unicode. Check how its names read before it is added.');

type PlayedItem = SourcedItem & { session: Session; fromCode: boolean };

function submissionsIn(items: readonly SourcedItem[]): Submission[] {
  return items.flatMap(item => ('session' in item ? { path: item.source.file, typed: item.session.player ?? '' } : []));
}

function playedIn(items: readonly PlayedItem[], beside: readonly Submission[]): Loaded['played'] {
  const accounts = accountsOf([...submissionsIn(items), ...beside]);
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

function messagesIn(items: readonly SourcedItem[]): Message[] {
  const counts = new Map<unknown, number>();
  const messages = items.flatMap(({ source, ...item }): Message[] => {
    if ('advice' in item) return [{ ...source, text: item.advice, isAdvice: true }];
    if (!('cause' in item)) return [];
    if (item.code) return [{ ...source, text: item.cause, code: item.code }];
    counts.set(source, (counts.get(source) ?? 0) + 1);
    return (counts.get(source) as number) > MAX_CAUSES ? [] : [{ ...source, text: item.cause }];
  });
  const unlisted = [...counts].filter(([, count]) => count > MAX_CAUSES);
  return [
    ...messages,
    ...unlisted.map(([source, count]) => ({
      ...(source as object),
      text: plural(msg('{count, plural, one {# more result} other {# more results}} could not be read.'), {
        count: count - MAX_CAUSES,
      }),
    })),
  ];
}

/** Advice on each person who had to be numbered, because an LMS has another with their name. */
function namesakesAmong(results: readonly ClassResult[]): Message[] {
  const numbered = new Set(results.map(({ account = '' }) => account).filter(name => / \(\d\)$/.test(name)));
  return [...numbered].map(name => ({
    text: msg(
      str`Two people have one name, so one is called “${isolated(name)}”. The LMS may list them the other way round next time: check their pages.`,
    ),
    isAdvice: true,
  }));
}

/** Sorts items by their kind, and finds out whose each record is. */
export function sortItems(items: readonly SourcedItem[], beside: readonly Submission[] = []): Loaded {
  const played = playedIn(
    items.filter(item => 'session' in item),
    beside,
  );
  const reports = items.flatMap(item => ('moodleRows' in item ? [item.moodleRows] : []));
  return {
    played,
    reports,
    classes: items.flatMap(item => ('savedClass' in item ? { ...item.savedClass, ...item.source } : [])),
    messages: [...messagesIn(items), ...namesakesAmong([...played.map(({ result }) => result), ...reports.flat()])],
    read: new Set(items.filter(isRead).map(item => item.source.file)),
    codes: wholeCodesIn(items),
  };
}

function hold(
  file: InputFile,
  guesses: readonly EncodingGuess[],
  picked: string | undefined,
  beside: readonly Submission[],
): Message {
  const words = [...new Set(guesses.flatMap(guess => guess.words))];
  const held = { file, encoding: picked ?? guesses[0].encoding, picked, words, beside };
  return { file: file.name, text: NOT_UNICODE, held };
}

async function itemsOf(
  file: InputFile,
  bytes: Uint8Array | string,
  context: ReadContext,
  onProgress: OnProgress,
): Promise<SourcedItem[]> {
  if (typeof bytes === 'string') return [{ cause: bytes, source: { file: file.name } }];
  const items: SourcedItem[] = [];
  for await (const item of itemsIn({ name: file.name, text: file.text, bytes, depth: 0 }, context)) {
    items.push(item);
    await onProgress(item.done ?? 1);
  }
  return items;
}

/**
 * Reads files of any kind that holds results. A bad file or record is named with its cause, and the rest still load. A
 * file whose results depend on an unconfirmed encoding gives only a message that holds it.
 */
export async function loadFiles(
  files: readonly InputFile[],
  onProgress: OnProgress = () => {},
  { readPicture, waiting = [], encoding, isConfirmed, beside = [] }: LoadOptions = {},
): Promise<Loaded> {
  if (files.length > MAX_FILES) return { ...sortItems([]), messages: [{ text: TOO_MANY }] };
  const opening = files.slice(0, READ_AHEAD).map(bytesOf);
  const opened: { file: InputFile; items: SourcedItem[]; guesses: EncodingGuess[]; isHeld: boolean }[] = [];
  for (const [index, file] of files.entries()) {
    if (index + READ_AHEAD < files.length) opening.push(bytesOf(files[index + READ_AHEAD]));
    const bytes = await (opening.shift() as Promise<Uint8Array | string>);
    const guesses: EncodingGuess[] = [];
    const context = { allowance: fullAllowance(), readPicture, encoding, guesses };
    const items = await itemsOf(file, bytes, context, done => onProgress((index + done) / files.length));
    opened.push({ file, items, guesses, isHeld: !isConfirmed && (guesses.length > 0 || encoding !== undefined) });
  }
  const held = opened.filter(({ isHeld }) => isHeld);
  const all = held.length > 0 ? [...beside, ...submissionsIn(opened.flatMap(({ items }) => items))] : beside;
  const loaded = sortItems(
    joinCodes(
      opened.flatMap(({ items, isHeld }) => (isHeld ? [] : items)),
      waiting,
    ),
    all,
  );
  return {
    ...loaded,
    messages: [...loaded.messages, ...held.map(({ file, guesses }) => hold(file, guesses, encoding, all))],
  };
}
