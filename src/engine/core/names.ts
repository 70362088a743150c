const LONGEST_PIECE = 40;

/** A key that is the same for two spellings of a name that differ only in case, spacing or how accents are encoded. */
export function playerKey(player: string | null | undefined): string {
  return (player ?? '').normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** Text as part of a file name that every system takes. Letters of any script stay. */
export function fileNamePiece(text: string): string {
  const safe = text.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-');
  return [...safe].slice(0, LONGEST_PIECE).join('').replace(/^-|-$/g, '');
}
