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
    const { results, summary, remarks } = intakeOf(book, loaded);
    book = withEntries(book, { results });
    said = { summary, remarks: [...loaded.remarks, ...remarks] };
  }
  return { book, ...reportOf(book), ...said };
}
