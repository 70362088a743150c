// The file that holds a whole class. docs/reference/stored-formats.md describes it.
import { fail, ok, type Result } from '../../../src/engine/core/result';
import {
  badField,
  fits,
  isAmount,
  isFields,
  isText,
  oneOf,
  optional,
  type Fields,
  type Shape,
} from '../../../src/engine/core/shape';
import { readPackedRecord } from '../../../src/storage/packed-record';
import { playedResult, type ClassResult, type PlayedResult } from './class-result';
import { entriesOf, type Decision, type Markbook } from './markbook';

/** The `format` of a class, in a file and on a device. */
export const CLASS_FORMAT = 'math-game-class';

/** The newest version of a class that this release reads, and the one that it writes. */
export const CLASS_VERSION = 1;

/** A class file whose results are not checked yet. */
export interface ClassFile {
  readonly id: string;
  readonly decisions: readonly Decision[];
  readonly results: readonly unknown[];
}

const isFlag = oneOf([true, false]);
const listOf =
  (test: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(test);

const FILE: Shape = {
  version: oneOf([CLASS_VERSION]),
  id: isText,
  decisions: listOf(item => fits(item, { key: isText, value: isText, at: at => isAmount(at) && at < 8e15 })),
  results: Array.isArray,
};

const PLAYED: Shape = {
  kind: oneOf(['played']),
  fromCode: isFlag,
  title: optional(isText),
  account: optional(isText),
  file: optional(value => fits(value, { name: isText, key: isText })),
};

const MOODLE: Shape = {
  id: isText,
  account: isText,
  activity: isText,
  title: isText,
  isTitled: isFlag,
  lastAt: isText,
  startedAt: value => isText(value) && /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)),
  mark: value => value === null || (isAmount(value) && value <= 100),
  answers: listOf(
    item => Array.isArray(item) && isText(item[0]) && (item[1] === null || Number.isFinite(item[1])) && isFlag(item[2]),
  ),
};

/** The text of a class file. */
export function writeClassFile(book: Markbook): string {
  return JSON.stringify({ format: CLASS_FORMAT, version: CLASS_VERSION, id: book.id, ...entriesOf(book) });
}

/** Checks all of a class file but its results, which take long enough to be checked one by one. */
export function readClassFile(data: Fields): Result<ClassFile> {
  if (isAmount(data.version) && data.version > CLASS_VERSION) return fail({ code: 'newer', version: data.version });
  const field = badField(data, FILE);
  return field ? fail({ code: 'field', field }) : ok(data as unknown as ClassFile);
}

/** Checks one result of a class file. */
export function readClassResult(data: unknown): Result<ClassResult> {
  if (!isFields(data)) return fail({ code: 'not-record' });
  const field = badField(data, data.kind === 'moodle' ? MOODLE : PLAYED);
  if (field) return fail({ code: 'field', field });
  if (data.kind === 'moodle') return ok(data as unknown as ClassResult);
  const session = readPackedRecord(data);
  const { fromCode, account, file, title } = data as unknown as PlayedResult;
  return session.ok ? ok({ ...playedResult(session.value, { fromCode, account, file }), title }) : session;
}
