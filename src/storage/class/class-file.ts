// The file that holds a whole class. docs/reference/stored-formats.md describes it.
import { fail, ok, type Result } from '../../engine/core/result';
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
} from '../../engine/core/shape';
import { PLAIN_ANSWER } from '../../engine/questions/answer-value';
import { readPackedRecord } from '../packed-record';
import { migrateList } from './class-list';
import { HAND_IN_FIELDS, handInFields, playedResult, type ClassResult, type PlayedResult } from './class-result';
import { joinResults } from './join-results';
import { entriesOf, type Decision, type Markbook } from './markbook';

/** The `format` of a class, in a file and on a device. */
export const CLASS_FORMAT = 'math-game-class';

/** The newest version of a class file that this release reads, and the one that it writes. */
export const CLASS_VERSION = 2;

/** A class file whose results are not checked yet. */
export interface ClassFile {
  readonly id: string;
  readonly decisions: readonly Decision[];
  readonly results: readonly unknown[];
}

const isFlag = oneOf([true, false]);
const isTime = (value: unknown): boolean => isAmount(value) && value < 8e15;
const listOf =
  (test: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(test);

const FILE: Shape = {
  version: oneOf([1, CLASS_VERSION]),
  id: isText,
  decisions: listOf(item => fits(item, { key: isText, value: isText, at: isTime })),
  results: Array.isArray,
};

const PLAYED: Shape = {
  kind: oneOf(['played']),
  fromCode: isFlag,
  title: optional(isText),
  ...Object.fromEntries(HAND_IN_FIELDS.map(name => [name, optional(isText)])),
  account: optional(isText),
  addedAt: optional(isTime),
  file: optional(value => fits(value, { name: isText, key: isText })),
  branches: optional(listOf(item => fits(item, { fromCode: isFlag }))),
};

function isMoodleAnswer(item: unknown): boolean {
  if (!Array.isArray(item)) return false;
  const [id, given, correct, typed = '0'] = item;
  const isResponse = (given === null || Number.isFinite(given)) && isText(typed) && PLAIN_ANSWER.test(typed);
  return isText(id) && isResponse && isFlag(correct);
}

const MOODLE: Shape = {
  id: isText,
  account: isText,
  activity: isText,
  title: isText,
  isTitled: isFlag,
  lastAt: isText,
  answersAt: optional(isText),
  addedAt: optional(isTime),
  startedAt: value => isText(value) && /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value)),
  mark: value => value === null || (isAmount(value) && value <= 100),
  answers: listOf(isMoodleAnswer),
};

/** The text of a class file. */
export function writeClassFile(book: Markbook): string {
  return JSON.stringify({ format: CLASS_FORMAT, version: CLASS_VERSION, id: book.id, ...entriesOf(book) });
}

/** Checks all of a class file but its results, which take long enough to be checked one by one. */
export function readClassFile(data: Fields): Result<ClassFile> {
  if (isAmount(data.version) && data.version > CLASS_VERSION) return fail({ code: 'newer', version: data.version });
  const field = badField(data, FILE);
  if (field) return fail({ code: 'field', field });
  const { id, results, decisions } = data as unknown as ClassFile;
  return ok({ id, results, decisions: [...decisions, ...migrateList(decisions)] });
}

/** Checks one result of a class file. */
export function readClassResult(data: unknown): Result<ClassResult> {
  if (!isFields(data)) return fail({ code: 'not-record' });
  const field = badField(data, data.kind === 'moodle' ? MOODLE : PLAYED);
  if (field) return fail({ code: 'field', field });
  if (data.kind === 'moodle') return ok(data as unknown as ClassResult);
  const played = data as unknown as PlayedResult;
  const { account, file, title, addedAt, branches = [] } = played;
  const copies: ClassResult[] = [];
  for (const copy of [played, ...branches]) {
    const session = readPackedRecord(copy);
    if (!session.ok) return session;
    copies.push({
      ...playedResult(session.value, { fromCode: copy.fromCode, account, file }),
      title,
      ...handInFields(name => played[name]),
      addedAt,
    });
  }
  return ok(copies.reduce(joinResults));
}
