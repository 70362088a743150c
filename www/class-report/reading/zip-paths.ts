// Windows writes a zip's paths in the computer's DOS code page, and macOS in UTF-8. Neither says which.
import { UNICODE } from '../../shared/decode-text';
import { ENCODINGS } from '../../shared/encodings';
import { loadLibrary } from '../../shared/load-library';
import type { ZipEntry } from './zip';

/** A file in a zip, under its right path. */
export interface ZippedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Null unless the path is not Unicode. Then it is the label of the encoding that was used, which may be wrong. */
  readonly encoding: string | null;
}

/** A few names are too little to tell all the code pages apart, so only the commonest are guessed. The rest can be picked. */
const OPTIONS = {
  includeEncodings: [...UNICODE, 'cp850', 'cp852', 'cp866', 'cp932'],
  compatNames: false,
  noMatchEncoding: 'cp850',
};

/** Reads the paths of a zip's files. `picked` is the label of the encoding to use for those that are not Unicode. */
export async function withPaths(entries: readonly ZipEntry[], picked?: string): Promise<ZippedFile[]> {
  const { detect, dosPages } = await loadLibrary('encodings');
  const unmarked = Uint8Array.from(entries.flatMap(({ rawPath }) => (rawPath ? [...rawPath, 0x0a] : [])));
  const detected = detect(unmarked, OPTIONS).encoding;
  const guess = ENCODINGS.find(each => each.dosPage === detected || each.detected === detected);
  const used = guess && (ENCODINGS.find(({ label }) => label === picked) ?? guess);
  const decoder = dosPages[used?.dosPage ?? ''] ?? new TextDecoder(used?.dosPage ?? used?.label);
  return entries.map(({ path, rawPath, bytes }) => ({
    path: (rawPath ? decoder.decode(rawPath) : path).replaceAll('\\', '/'),
    bytes,
    encoding: rawPath && used ? used.label : null,
  }));
}
