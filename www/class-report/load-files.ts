import type { Session } from '../../src/engine/games/lookup';
import { counted } from '../../src/locales/teacher/phrases';
import { readResults, type Item } from './read-results';

/** The largest file that is read, in megabytes. */
export const MOST_MEGABYTES = 20;

/** The most files that are read at a time. */
export const MOST_FILES = 2000;

/** A file that the teacher gave. `name` includes its folders, which often name the pupil. */
export interface GivenFile {
  readonly name: string;
  readonly size: number;
  readonly bytes: () => Promise<ArrayBuffer>;
}

/** A record and the file that it came in. */
export interface FiledRecord {
  readonly session: Session;
  readonly file: string;
  /** Tells files apart when their names are the same, as they are when pupils give no name. */
  readonly fileKey: string;
}

/** Something that was left out, and why. */
export interface LeftOut {
  readonly file?: string;
  readonly cause: string;
}

/** What some files held. */
export interface Loaded {
  readonly entries: readonly FiledRecord[];
  readonly leftOut: readonly LeftOut[];
}

/** Hears what share of the work is done, from 0 to 1. Reading waits for it, so it can let the page draw. */
export type OnProgress = (share: number) => Promise<void> | void;

const READ_AHEAD = 16;
const MOST_CAUSES = 5;

const TOO_MANY = `No file was read: the limit is ${counted(MOST_FILES, 'file')} at a time. Add fewer at once.`;
const TOO_LARGE = `The file is over the limit of ${MOST_MEGABYTES} MB.`;
const UNREADABLE = 'The browser could not open this. Check that it is on this device, and add it with a Choose button.';

/** A file's bytes, or the reason that there are none. */
async function open(file: GivenFile): Promise<Uint8Array | string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) return TOO_LARGE;
  return file.bytes().then(
    buffer => new Uint8Array(buffer),
    () => UNREADABLE,
  );
}

async function loadFile(file: string, bytes: Uint8Array | string, onProgress: OnProgress): Promise<Loaded> {
  const sessions: Session[] = [];
  const causes: string[] = [];
  const items: Iterable<Item> = typeof bytes === 'string' ? [{ cause: bytes }] : readResults(bytes);
  for (const item of items) {
    if ('session' in item) sessions.push(item.session);
    else causes.push(item.cause);
    await onProgress(item.done ?? 1);
  }
  const unlisted = causes.splice(MOST_CAUSES).length;
  if (unlisted > 0) causes.push(`${counted(unlisted, 'more result')} could not be read.`);
  return {
    entries: sessions.map(session => ({ session, file, fileKey: sessions[0].id })),
    leftOut: causes.map(cause => ({ file, cause })),
  };
}

/** Reads results files. A bad file or record is named with its cause, and the rest still load. */
export async function loadFiles(files: readonly GivenFile[], onProgress: OnProgress = () => {}): Promise<Loaded> {
  if (files.length > MOST_FILES) return { entries: [], leftOut: [{ cause: TOO_MANY }] };
  const opening = files.slice(0, READ_AHEAD).map(open);
  const parts: Loaded[] = [];
  for (const [index, { name }] of files.entries()) {
    if (index + READ_AHEAD < files.length) opening.push(open(files[index + READ_AHEAD]));
    const bytes = (await opening.shift()) ?? UNREADABLE;
    parts.push(await loadFile(name, bytes, done => onProgress((index + done) / files.length)));
  }
  return { entries: parts.flatMap(part => part.entries), leftOut: parts.flatMap(part => part.leftOut) };
}
