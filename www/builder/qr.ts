import { renderSVG } from 'uqr';

/** The address of a picture of a link's QR code, or null when the link is too long for one. */
export function qrAddress(link: string): string | null {
  try {
    // Scanners expect a margin of four squares.
    return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: 'M', border: 4 }))}`;
  } catch {
    return null;
  }
}
