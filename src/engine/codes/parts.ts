// The frame around each part of a result code. docs/reference/result-code.md describes it.
import { range } from '../core/numbers';
import { randomAt } from '../core/random';
import { fail, ok, type Result } from '../core/result';
import { base32In, numberFromBase32, numberToBase32 } from './base32';

/** The newest version of result codes that this release reads, and the one that it writes. */
export const RESULT_CODE_VERSION = 2;

// Base 32 has no letter O, so this name never occurs inside a code.
const NAME = 'MGCODE';
const START = `${NAME}${RESULT_CODE_VERSION}-`;

/** The start of a part of any version, even where a mail program has wrapped and quoted the line inside it. */
const ANY_START = new RegExp([...NAME, '(\\d{1,3})', '\\p{Pd}'].join('[\\s>|=\\p{Cf}]{0,40}'), 'giu');

/** How many characters each field of the frame takes. */
const SIZES = { length: 4, place: 2, checksum: 6 };
const HEAD_SIZE = SIZES.length + 2 * SIZES.place + SIZES.checksum;
const FRAME_SIZE = START.length + HEAD_SIZE + SIZES.checksum;

/** The longest that one part can be, in characters. */
export const LONGEST_PART = 32 ** SIZES.length - 1;

/** One of the parts of a code. Most codes have only one. */
export interface Part {
  readonly version: number;
  /** From 0. */
  readonly index: number;
  readonly count: number;
  readonly data: string;
}

/** A part as it was found in some text. */
export interface FoundPart {
  /** Where in the text it begins. */
  readonly at: number;
  /** The checksum of the whole code's data, which all its parts share. */
  readonly codeId: string;
  readonly part: Result<Part>;
}

/** The checksum of some base 32. */
export function checksumOf(text: string): string {
  return numberToBase32(randomAt(text, 'result-code')(0, 32 ** SIZES.checksum - 1), SIZES.checksum);
}

/** Frames a code's data, in parts of about equal size and at most `longest` characters. */
export function writeParts(data: string, longest: number): string[] {
  const count = Math.ceil(data.length / (Math.min(longest, LONGEST_PART) - FRAME_SIZE));
  if (!(count >= 1 && count < 32 ** SIZES.place)) throw new RangeError(`longest: ${longest}`);
  const size = Math.ceil(data.length / count);
  const codeId = checksumOf(data);
  return range(0, count - 1).map(index => {
    const piece = data.slice(index * size, (index + 1) * size);
    const place = [index, count].map(value => numberToBase32(value, SIZES.place)).join('');
    const body = codeId + place + numberToBase32(piece.length, SIZES.length) + piece;
    return START + body + checksumOf(body);
  });
}

function readPart(version: number, text: string): Result<Part> {
  if (version > RESULT_CODE_VERSION) return fail({ code: 'newer', version });
  let at = SIZES.checksum;
  const take = (size: number): string => text.slice(at, (at += size));
  const [index, count, length] = [SIZES.place, SIZES.place, SIZES.length].map(size => numberFromBase32(take(size)));
  const data = take(length);
  const isIntact = version > 0 && checksumOf(text.slice(0, at)) === take(SIZES.checksum);
  return isIntact && index < count ? ok({ version, index, count, data }) : fail({ code: 'field', field: 'checksum' });
}

/** Every part in some text. Letter case is ignored, as is anything between its letters and digits. */
export function findParts(text: string): FoundPart[] {
  const starts = [...text.matchAll(ANY_START)];
  return starts.map(({ 0: start, 1: version, index: at }, i) => {
    const body = base32In(text.slice(at + start.length, starts[i + 1]?.index));
    return { at, codeId: body.slice(0, SIZES.checksum), part: readPart(Number(version), body) };
  });
}
