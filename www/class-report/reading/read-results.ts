import { msg, str } from '@lit/localize';
import { parse } from 'papaparse';
import type { EngineError } from '../../../src/engine/core/result';
import { parseJson } from '../../../src/engine/core/json';
import { isFields, type Fields } from '../../../src/engine/core/shape';
import { SESSION_FORMAT } from '../../../src/engine/record/session';
import { readSession } from '../../../src/engine/reports/read-session';
import { describeError } from '../../../src/locales/errors';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { CLASS_FORMAT, readClassFile, readClassResult } from '../../../src/storage/class/class-file';
import type { ClassResult } from '../../../src/storage/class/class-result';
import type { Item } from './item';
import { readMoodleReport } from './moodle-report';
import { readCodes } from './read-codes';

const NOT_RESULTS = msg('This is not a results file, and has no result code in it. Pupils get both with “Hand in”.');

/** Other files that teachers may be given, recognised by their text. */
const OTHER_FILES: readonly (readonly [look: RegExp, cause: string])[] = [
  [/^$/, msg('The file is empty.')],
  [/^\{\\rtf/, msg('A word processor saved this as rich text. Ask for the file as it was downloaded.')],
  [/^[[{]\s*["{]?\s*("|$|format)/, msg('The file is cut off or damaged: it is not valid JSON. Ask for it again.')],
  [new RegExp(SESSION_FORMAT), msg('There is other text around the results. Ask for the file as it was downloaded.')],
];

const place = (index: number, list: readonly unknown[]): string =>
  msg(str`Result ${teacherI18n.number(index + 1)} of ${teacherI18n.number(list.length)}`);
const causeOf = (error: EngineError, where?: string): Item => ({
  cause: [where, describeError(teacherI18n, error)].filter(Boolean).join(': '),
});

function readRecord(input: unknown, where?: string): Item {
  const read = readSession(input);
  return read.ok ? { session: read.value, fromCode: false } : causeOf(read.error, where);
}

function* readClass(data: Fields): Generator<Item> {
  const file = readClassFile(data);
  if (!file.ok) {
    const { error } = file;
    return yield {
      cause:
        error.code === 'field'
          ? msg(str`This class file is damaged: its “${error.field}” is missing or wrong.`, {
              desc: 'The placeholder is the name of a field in the file.',
            })
          : msg('A newer release saved this class. Open it with an up-to-date copy of this page.'),
    };
  }
  const { id, decisions, results: all } = file.value;
  const results: ClassResult[] = [];
  for (const [index, item] of all.entries()) {
    const result = readClassResult(item);
    if (result.ok) results.push(result.value);
    yield { ...(!result.ok && causeOf(result.error, place(index, all))), done: (index + 1) / all.length };
  }
  yield { savedClass: { id, decisions, results } };
}

function* readList(list: readonly unknown[]): Generator<Item> {
  if (list.length === 0) yield { cause: msg('The file holds no results.') };
  for (const [index, item] of list.entries()) {
    yield { ...readRecord(item, place(index, list)), done: (index + 1) / list.length };
  }
}

function readDelimited(text: string, fileName: string): Item[] | null {
  // A binary file's bytes are not worth parsing as a table.
  if (text.includes('\0')) return null;
  const lines = text.replace(/\r\n?/g, '\n');
  for (const delimiter of ['\t', ';', ',', '|']) {
    const report = text.includes(delimiter) && readMoodleReport(parse<string[]>(lines, { delimiter }).data, fileName);
    if (report) return report;
  }
  return null;
}

/** Reads a spreadsheet or a document. Each sheet is a Moodle report, or else may hold codes. */
export function readSheets(sheets: readonly (readonly string[][])[], fileName: string): Item[] {
  const items = sheets.flatMap(rows => {
    // A form's answers may have numbers and times as a report does, but no report has a result code.
    const codes = readCodes(rows.map(row => row.join(', ')).join('\n'));
    return codes.length > 0 ? codes : (readMoodleReport(rows, fileName) ?? []);
  });
  return items.length > 0 ? items : [{ cause: NOT_RESULTS }];
}

/** Reads a record, a list of them, a class file, result codes or a Moodle report. It goes item by item, so that a caller can pause. */
export function* readText(source: string, fileName: string): Generator<Item> {
  const text = source.trim();
  const data = /^[[{]/.test(text) ? parseJson(text) : undefined;
  if (isFields(data) && data.format === CLASS_FORMAT) return yield* readClass(data);
  if (isFields(data) && data.format === SESSION_FORMAT) return yield readRecord(text);
  if (Array.isArray(data) && (data.length === 0 || data.some(item => item?.format === SESSION_FORMAT)))
    return yield* readList(data);
  const codes = readCodes(text);
  const items = codes.length > 0 ? codes : readDelimited(text, fileName);
  if (items) return yield* items;
  const other = data === undefined ? OTHER_FILES.find(([pattern]) => pattern.test(text)) : undefined;
  yield { cause: other?.[1] ?? NOT_RESULTS };
}
