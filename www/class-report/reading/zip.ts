import { msg, str } from '@lit/localize';
import { strFromU8, unzipSync } from 'fflate';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { MAX_FILES, MAX_UNPACKED_MEGABYTES } from './limits';

/** How much more may be unpacked from one zip, and from the zips inside it. */
export interface ZipAllowance {
  files: number;
  bytes: number;
}

/** A file in a zip. */
export interface ZipEntry {
  /** Its path, which is right only where it is ASCII or the zip marks it as UTF-8. */
  readonly path: string;
  /** The bytes of any other path. */
  readonly rawPath?: Uint8Array;
  readonly bytes: Uint8Array;
}

/** The allowance of a zip that the teacher gave. */
export function fullAllowance(): ZipAllowance {
  return { files: MAX_FILES, bytes: MAX_UNPACKED_MEGABYTES * 2 ** 20 };
}

/** Whether bytes begin as a zip does. Office documents are zips too. */
export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;
}

const isFile = ({ name }: { name: string }): boolean => !/[\\/]$/.test(name);

function unpack(zip: Uint8Array): ZipEntry[] {
  const rawPaths = new Map<string, Uint8Array>();
  const filenameDecoder = (raw: Uint8Array): string => {
    const path = strFromU8(raw, true);
    if (/\P{ASCII}/u.test(path)) rawPaths.set(path, raw);
    return path;
  };
  const files = unzipSync(zip, { filter: isFile, filenameDecoder });
  return Object.entries(files).map(([path, bytes]) => ({ path, bytes, rawPath: rawPaths.get(path) }));
}

/** The files in a zip, or the reason that it is refused. The limits are checked before anything is unpacked. */
export function unzip(bytes: Uint8Array, allowance: ZipAllowance): ZipEntry[] | string {
  let [files, size] = [0, 0];
  try {
    unzipSync(bytes, {
      filter(entry) {
        files += Number(isFile(entry));
        size += Math.max(entry.originalSize, entry.size);
        return false;
      },
    });
    if (files > allowance.files)
      return plural(
        msg('The zip is over the limit of {count, plural, one {# file} other {# files}}. Download fewer at once.'),
        { count: MAX_FILES },
      );
    if (size > allowance.bytes)
      return msg(
        str`The zip is over the limit of ${teacherI18n.number(MAX_UNPACKED_MEGABYTES)} MB unpacked. Unzip it, and add the folder.`,
      );
    allowance.files -= files;
    allowance.bytes -= size;
    return unpack(bytes);
  } catch {
    return msg('The zip is damaged, or has a password. Download it again, or unzip it and add the folder.');
  }
}
