import { ENCODINGS } from './encodings';
import { loadLibrary } from './load-library';

/** The text of some bytes. */
export interface DecodedText {
  readonly text: string;
  /** Null for Unicode and for plain ASCII. Otherwise the label of the encoding that was used, which may be wrong. */
  readonly encoding: string | null;
}

/** What jschardet calls the forms of Unicode. */
export const UNICODE: readonly string[] = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

const OPTIONS = {
  includeEncodings: [...UNICODE, ...ENCODINGS.map(({ detected }) => detected)],
  compatNames: false,
  // The default of 200 kB would miss a first accent far down a file. Only a class file, which is UTF-8, is larger than this.
  maxBytes: 20 * 2 ** 20,
};

/** The label for `TextDecoder` of a form of Unicode. jschardet's `utf-16` leaves the byte order to the file's mark. */
function unicodeLabel(detected: string | null, [firstByte]: Uint8Array): string {
  if (!detected?.startsWith('utf-16')) return 'utf-8';
  return detected === 'utf-16-be' || (detected === 'utf-16' && firstByte === 0xfe) ? 'utf-16be' : 'utf-16le';
}

/** The text of a teacher's file. `picked` is the label of the encoding to use if the file is not Unicode. */
export async function decodeText(bytes: Uint8Array, picked?: string): Promise<DecodedText> {
  const { detect } = await loadLibrary('encodings');
  const detected = detect(bytes, OPTIONS).encoding;
  const guess = ENCODINGS.find(each => each.detected === detected)?.label;
  const encoding = guess ? (picked ?? guess) : null;
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1, which has no €, Š or ’.
  const text = new TextDecoder(encoding ?? unicodeLabel(detected, bytes)).decode(bytes, { stream: encoding !== null });
  // A web page may declare an encoding and still be plain ASCII.
  return { text, encoding: encoding && /\P{ASCII}/u.test(text) ? encoding : null };
}
