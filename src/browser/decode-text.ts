/** How many bytes at the start of a file are looked at to tell UTF-16 without a byte order mark. */
const SAMPLE_BYTES = 4096;

/**
 * Which UTF-16 the bytes are in, if any. The files read here (JSON, CSS) are mostly ASCII, whose
 * high byte in UTF-16 is zero, and no other text encoding has zeros at all.
 */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  for (let at = sample.indexOf(0); at >= 0; at = sample.indexOf(0, at + 1)) zeros[at % 2] += 1;
  const [even, odd] = zeros;
  if (Math.abs(odd - even) <= sample.length / 16) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/**
 * The text of a file as editors save it: UTF-8 or UTF-16 in either byte order, with or without a
 * byte order mark, which is dropped. Bytes that are neither are read as Windows-1252 ("ANSI").
 */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node read this label as Latin-1, which has no €, Š or ’.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
