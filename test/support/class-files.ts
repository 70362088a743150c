// Gives the class report files in Node, as the page does in a browser.
import { vi } from 'vitest';
import { withEntries } from '../../src/storage/class/markbook';
import { intakeOf } from '../../www/class-report/reading/intake';
import { loadFiles } from '../../www/class-report/reading/load-files';
import { reportOf } from '../../www/class-report/report/report';
// A page loads these as scripts when it needs them.
import '../../www/libraries/email';
import '../../www/libraries/encodings';
import '../../www/libraries/office';
import { bookOf } from './class-records';
import { asZip } from './moodle-exports';

/** A file as the teacher gives it. */
export function givenFile(content, name = 'a.json') {
  const bytes = Uint8Array.from(Buffer.from(content));
  return {
    name,
    size: bytes.length,
    bytes: vi.fn(async () => bytes.buffer),
    start: async () => bytes.slice(0, 200).buffer,
  };
}

/** Adds files one after another. Gives the markbook, its report, and what was said of the last file. */
export async function addInTurn(...files) {
  let [book, said] = [bookOf([]), {}];
  for (const file of files) {
    const loaded = await loadFiles([file].flat());
    const { results, summary, messages } = intakeOf(book, loaded);
    book = withEntries(book, { results });
    said = { summary, messages: [...loaded.messages, ...messages] };
  }
  return { book, ...reportOf(book), ...said };
}

/** Text in an encoding that `TextDecoder` knows, which has no encoder. It covers characters of one or two bytes. */
export function encoded(text, label) {
  const decoder = new TextDecoder(label);
  const bytesOf = new Map();
  const isWide = /shift_jis|gb|big5|euc/.test(label);
  for (let code = isWide ? 0xffff : 0xff; code >= 0; code--) {
    const bytes = code > 0xff ? [code >> 8, code & 0xff] : [code];
    bytesOf.set(decoder.decode(Uint8Array.from(bytes), { stream: true }) + decoder.decode(), bytes);
  }
  return Buffer.from([...text].flatMap(character => bytesOf.get(character)));
}

/** A zip of one file for each path, whose paths are the given bytes and are not marked as UTF-8. */
export function zipWithRawPaths(files) {
  const standIn = (path, i) => String.fromCharCode(65 + i).repeat(path.length);
  const zip = asZip(Object.fromEntries(files.map(([path, content], i) => [standIn(path, i), content])));
  for (const [i, [path]] of files.entries()) {
    for (const at of [zip.indexOf(standIn(path, i)), zip.lastIndexOf(standIn(path, i))]) path.copy(zip, at);
  }
  return zip;
}
