const LONGEST_PIECE = 40;

/** Text as part of a file name that every system takes. Letters of any script stay. */
export function fileNamePiece(text: string): string {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  return [...safe].slice(0, LONGEST_PIECE).join('').replace(/^-|-$/g, '');
}
