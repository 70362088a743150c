// Turns a file into rows or text, whatever it is for.
import { msg, str } from '@lit/localize';
import { strFromU8 } from 'fflate';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { CLASS_FORMAT } from '../../../src/storage/class/class-file';
import { decodeText } from '../../shared/decode-text';
import { LibraryError } from '../../shared/load-library';
import { linesIn } from './document';
import { kindOf } from './file-kind';
import type { InputFile } from './input-files';
import { MAX_MEGABYTES, MAX_UNPACKED_MEGABYTES } from './limits';
import { sheetsIn } from './spreadsheet';
import { fullAllowance, isZip, unzip, type ZipAllowance, type ZipEntry } from './zip';

/** What a file holds. A document is one sheet, whose rows have one cell. `encoding` is null for Unicode. */
export type FileContent = { sheets: string[][][] } | { text: string; encoding: string | null } | { cause: string };

/** The same, for a file that may also be a picture or a zip of other files. */
export type AnyContent = FileContent | { picture: Uint8Array } | { entries: ZipEntry[] };

const UNREADABLE = msg(
  'The browser could not open this. Check that it is on this device, and add it with a Choose button.',
);
const DAMAGED = msg('This spreadsheet or document is damaged. Open it, and save it again as XLSX, ODS or text.');
const OLD_OFFICE = msg(
  'This is an old kind of Office file, or has a password. Save it as XLSX, DOCX or text, with none.',
);

/** Why a file of a size is refused, given its first bytes, or null. */
export function refusalOf(size: number, start: Uint8Array): string | null {
  // Without its zeros, the ASCII in UTF-16 reads as in any other encoding.
  const isClassFile = strFromU8(start.subarray(0, 200), true).replaceAll('\0', '').includes(CLASS_FORMAT);
  const limit = isZip(start) || isClassFile ? MAX_UNPACKED_MEGABYTES : MAX_MEGABYTES;
  return size > limit * 2 ** 20 ? msg(str`The file is over the limit of ${teacherI18n.number(limit)} MB.`) : null;
}

/** A file's bytes, or the reason that there are none. */
export async function bytesOf(file: InputFile): Promise<Uint8Array | string> {
  try {
    const refusal = file.size > MAX_MEGABYTES * 2 ** 20 && refusalOf(file.size, new Uint8Array(await file.start()));
    return refusal || new Uint8Array(await file.bytes());
  } catch {
    return UNREADABLE;
  }
}

async function contentOfZip(bytes: Uint8Array, allowance: ZipAllowance): Promise<AnyContent> {
  const entries = unzip(bytes, allowance);
  if (typeof entries === 'string') return { cause: entries };
  const files = Object.fromEntries(entries.map(entry => [entry.path, entry.bytes]));
  const openType = files.mimetype && files['content.xml'] ? strFromU8(files.mimetype) : '';
  if (files['xl/workbook.xml'] || openType.includes('spreadsheet')) return { sheets: await sheetsIn(files) };
  const xml = openType ? files['content.xml'] : files['word/document.xml'];
  return xml ? { sheets: [(await linesIn(xml)).map(line => [line])] } : { entries };
}

/** What some bytes hold. `encoding` is for text that is not Unicode, in place of the guess. */
export async function contentOf(bytes: Uint8Array, allowance: ZipAllowance, encoding?: string): Promise<AnyContent> {
  const kind = kindOf(bytes);
  if (kind === 'picture' || kind === 'heic') return { picture: bytes };
  if (kind === 'pdf') return { cause: msg('A PDF is not read. Copy its text and paste that.') };
  try {
    if (kind === 'text') return await decodeText(bytes, encoding);
    return kind === 'zip' ? await contentOfZip(bytes, allowance) : { sheets: await sheetsIn(bytes) };
  } catch (error) {
    if (error instanceof LibraryError) return { cause: error.message };
    return { cause: { text: UNREADABLE, zip: DAMAGED, 'old-office': OLD_OFFICE }[kind] };
  }
}

/** Reads one spreadsheet, document or text file. `encoding` is for text that is not Unicode, in place of the guess. */
export async function readFileContent(file: InputFile, encoding?: string): Promise<FileContent> {
  const bytes = await bytesOf(file);
  const content = typeof bytes === 'string' ? { cause: bytes } : await contentOf(bytes, fullAllowance(), encoding);
  if ('picture' in content)
    return { cause: msg('This is a picture. Choose a spreadsheet, a document or a text file.') };
  return 'entries' in content ? { cause: msg('This is a zip. Unzip it, and choose a file from it.') } : content;
}
