import { msg } from '@lit/localize';
import { readFileContent } from '../reading/file-content';
import type { InputFile } from '../reading/input-files';
import { isListOfNames, readListSheet, readListText, type ListReading } from './read-list';

/** A list in a file, and the number of its sheet from 1. */
export interface ListSheet extends ListReading {
  readonly number: number;
}

/** The lists in a file. `encoding` is null unless it is text that is not Unicode. */
export interface ListFile {
  readonly given: InputFile;
  readonly sheets: readonly ListSheet[];
  readonly encoding: string | null;
}

const NO_LIST = msg('No list of names was found in it. Results go under “Drop files here”.');

/** Reads a file of names, or returns why it cannot. Sheets without a list are skipped. */
export async function readListFile(given: InputFile, encoding?: string): Promise<ListFile | string> {
  const content = await readFileContent(given, encoding);
  if ('cause' in content) return content.cause;
  const readings = 'text' in content ? [readListText(content.text)] : content.sheets.map(readListSheet);
  const sheets = readings.flatMap((reading, at) =>
    typeof reading !== 'string' && isListOfNames(reading) ? { ...reading, number: at + 1 } : [],
  );
  if (sheets.length === 0) return readings.find(reading => typeof reading === 'string') ?? NO_LIST;
  return { given, sheets, encoding: 'text' in content ? content.encoding : null };
}
