import { encode } from 'uqr';

/** The characters in a QR code of version 22 at level M. A camera of 1280 × 720 reads no denser one reliably. */
export const QR_CHARACTERS = 1134;

/** How long each part of a long result code is on screen. A slow camera gets several frames of it. */
export const QR_PART_MS = 800;

/** A QR code, with the margin of four squares that scanners expect. */
export interface QrCode {
  /** How many squares wide it is. */
  readonly size: number;
  /** The SVG path of its dark squares. */
  readonly squares: string;
}

/** Whether a text is short enough for the largest QR code at level M. */
export function fitsQrCode(text: string): boolean {
  return new TextEncoder().encode(text).length <= 2331;
}

/** The QR code of a text. It throws when the text is too long. */
export function qrCode(text: string): QrCode {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return { size, squares };
}
