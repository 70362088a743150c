// Finds what one file holds, down through zips and emails.
import { msg, str } from '@lit/localize';
import { LibraryError } from '../../shared/load-library';
import { guessesInPath, guessesInText, type EncodingGuess } from './encoding-guesses';
import { isEmail, readEmail } from './email';
import { contentOf, refusalOf } from './file-content';
import { isSystemFile } from './input-files';
import { isRead, unreadCodeOf, type SourcedItem, type Item } from './item';
import { readCodes } from './read-codes';
import { readSheets, readText } from './read-results';
import { isZip, type ZipAllowance, type ZipEntry } from './zip';
import { withPaths } from './zip-paths';

/** Gives the text of each QR code in a picture file. It throws an error whose message is for the teacher. */
export type ReadPicture = (bytes: Uint8Array) => Promise<string[]>;

/** What the reading of one given file shares with that of the files inside it. */
export interface ReadContext {
  readonly allowance: ZipAllowance;
  readonly readPicture?: ReadPicture;
  /** The teacher's pick, for whatever is not Unicode. */
  readonly encoding?: string;
  /** Gathers what depends on the encoding. */
  readonly guesses: EncodingGuess[];
}

/** A file, and how many zips and emails it is inside. */
export interface OpenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly depth: number;
  /** Present when it was text to begin with, as a paste is. */
  readonly text?: string;
}

/** A zip in a zip is read, as is a spreadsheet in that. */
const MAX_ZIP_DEPTH = 3;

const NO_CODE = msg(
  'No QR code could be read in this picture. Ask for a sharp one of the whole code, or for the text from “Copy result”.',
);
const OTHER_CODE = msg('The QR code in this picture is not a result code. Pupils get theirs with “Hand in”.');

function* withSource(items: Iterable<Item>, file: string): Generator<SourcedItem> {
  const source = { file };
  for (const item of items) yield { ...item, source };
}

async function pictureItems(bytes: Uint8Array, { readPicture }: ReadContext): Promise<Item[]> {
  if (!readPicture) return [{ cause: msg('This is a picture, and pictures cannot be read here.') }];
  try {
    const texts = await readPicture(bytes);
    const items = readCodes(texts.join('\n'), msg('The code in this picture'));
    return items.length > 0 ? items : [{ cause: texts.length > 0 ? OTHER_CODE : NO_CODE }];
  } catch (error) {
    return [{ cause: (error as Error).message }];
  }
}

async function* innerItems(
  outer: OpenFile,
  path: string,
  bytes: Uint8Array,
  context: ReadContext,
): AsyncGenerator<SourcedItem> {
  const file = { name: `${outer.name}/${path}`, bytes, depth: outer.depth + 1 };
  const isTooDeep = file.depth >= MAX_ZIP_DEPTH && isZip(bytes);
  const cause = isTooDeep
    ? msg('This zip is too deep inside others. Unzip them first.')
    : refusalOf(bytes.length, bytes);
  yield* cause ? withSource([{ cause }], file.name) : itemsIn(file, context);
}

async function* zipItems(
  zip: OpenFile,
  entries: readonly ZipEntry[],
  context: ReadContext,
): AsyncGenerator<SourcedItem> {
  const inner = (await withPaths(entries, context.encoding)).filter(({ path }) => !isSystemFile(path));
  if (inner.length === 0) yield* withSource([{ cause: msg('The zip is empty.') }], zip.name);
  for (const [index, { path, bytes, encoding }] of inner.entries()) {
    for await (const item of innerItems(zip, path, bytes, context)) {
      if (encoding) context.guesses.push(...guessesInPath(path, encoding, item));
      yield { ...item, done: (index + (item.done ?? 1)) / inner.length };
    }
  }
}

async function emailItems(file: OpenFile, source: string, context: ReadContext): Promise<SourcedItem[]> {
  const { body, attachments } = await readEmail(file.bytes);
  // The source is searched too, since the parser stops at the end of the first of several emails.
  const items = [...withSource(readCodes(`${body}\n${source}`), file.name)];
  const inlineItems: SourcedItem[] = [];
  for (const { name, bytes, isInline } of attachments) {
    for await (const item of innerItems(file, name, bytes, context))
      (isInline && !isRead(item) && !unreadCodeOf(item) ? inlineItems : items).push(item);
  }
  // An inline picture without a code, such as a logo, is reported only when the email has nothing else.
  if (items.length > 0 || inlineItems.length > 0) return items.length > 0 ? items : inlineItems;
  return [
    ...withSource(
      [{ cause: msg('This email has no result code in it. Pupils get theirs with “Hand in”.') }],
      file.name,
    ),
  ];
}

function* textItems(
  name: string,
  text: string,
  encoding: string | null,
  { guesses }: ReadContext,
): Generator<SourcedItem> {
  const items: Item[] = [];
  for (const item of withSource(readText(text, name), name)) {
    if (encoding) items.push(item);
    yield item;
  }
  if (encoding) guesses.push(...guessesInText(text, encoding, items));
}

/** Each thing that a file holds. It goes item by item, so that a caller can pause. */
export async function* itemsIn(file: OpenFile, context: ReadContext): AsyncGenerator<SourcedItem> {
  const { name, bytes, text } = file;
  const content =
    text === undefined ? await contentOf(bytes, context.allowance, context.encoding) : { text, encoding: null };
  try {
    if ('cause' in content) yield* withSource([content], name);
    else if ('picture' in content) yield* withSource(await pictureItems(bytes, context), name);
    else if ('sheets' in content) yield* withSource(readSheets(content.sheets, name), name);
    else if ('entries' in content) yield* zipItems(file, content.entries, context);
    else if (isEmail(content.text)) yield* await emailItems(file, content.text, context);
    else yield* textItems(name, content.text, content.encoding, context);
  } catch (error) {
    const { message } = error as Error;
    const cause =
      error instanceof LibraryError
        ? message
        : msg(str`It could not be read: ${message}`, {
            desc: '“It” is a file. The placeholder is a technical message in English.',
          });
    yield* withSource([{ cause }], name);
  }
}
