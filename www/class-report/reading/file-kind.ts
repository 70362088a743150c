import { strFromU8 } from 'fflate';
import { isZip } from './zip';

/** How each kind of file begins, read as Latin-1. */
const STARTS = {
  picture: /^(\x89PNG|ÿØÿ|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|....ftypavi[fs])/s,
  heic: /^....ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  pdf: /^%PDF-/,
  /** XLS and DOC, and any Office file with a password. */
  'old-office': /^ÐÏ\p{Cc}à/u,
};

/** What a file is, by its first bytes. A name may be wrong or missing. */
export function kindOf(bytes: Uint8Array): keyof typeof STARTS | 'zip' | 'text' {
  if (isZip(bytes)) return 'zip';
  const start = strFromU8(bytes.subarray(0, 16), true);
  return (Object.keys(STARTS) as (keyof typeof STARTS)[]).find(kind => STARTS[kind].test(start)) ?? 'text';
}
