import { decodeText } from '../../src/browser/decode-text';
import { parseJson } from '../../src/engine/core/shape';
import type { Session } from '../../src/engine/games/lookup';
import { SESSION_FORMAT } from '../../src/engine/record/session';
import { readSession } from '../../src/engine/reports/read-session';
import { describeError } from '../../src/locales/errors';
import { english } from '../../src/locales/teacher/phrases';

/** One thing that a file holds: a record, or the reason that it is none. */
export type Item = ({ readonly session: Session } | { readonly cause: string }) & {
  /** In a list, the share of it that is read with this item. */
  readonly done?: number;
};

const NOT_RESULTS = 'This is not a results file. Pupils get theirs with “Hand in” or “Download results”.';

/** What else teachers are handed, by the look of its text. */
const OTHER_FILES: readonly (readonly [look: RegExp, cause: string])[] = [
  [/^$/, 'The file is empty.'],
  [/^PK\p{Cc}/u, 'This is a zip file or an Office document. Unzip a zip file, then add what is inside.'],
  [/^\{\\rtf/, 'A word processor saved this as rich text. Ask for the file as it was downloaded.'],
  [/^[[{]/, 'The file is cut off or damaged: it is not valid JSON. Ask the pupil for it again.'],
  [new RegExp(SESSION_FORMAT), 'There is other text around the results. Ask for the file as it was downloaded.'],
];

function readItem(input: unknown, place: string = ''): Item {
  const read = readSession(input);
  return read.ok ? { session: read.value } : { cause: place + describeError(english, read.error) };
}

/** Reads a results file, which is one record or a list of them. It goes item by item, so that a caller can pause. */
export function* readResults(bytes: Uint8Array): Generator<Item> {
  const text = decodeText(bytes).trim();
  // Most files are one good record, and this way they are parsed only once.
  const single = text.startsWith('{') && readItem(text);
  if (single && 'session' in single) return yield single;

  const data = parseJson(text);
  if (data === undefined) return yield { cause: OTHER_FILES.find(([look]) => look.test(text))?.[1] ?? NOT_RESULTS };
  if (!Array.isArray(data)) return yield single || { cause: NOT_RESULTS };
  if (data.length === 0) return yield { cause: 'The file holds no results.' };
  if (!data.some(item => item?.format)) return yield { cause: NOT_RESULTS };
  for (const [index, item] of data.entries()) {
    yield { ...readItem(item, `Result ${index + 1} of ${data.length}: `), done: (index + 1) / data.length };
  }
}
