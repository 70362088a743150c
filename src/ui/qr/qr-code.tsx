import { h, type VNode } from '@stencil/core';
import type { QrCode } from '../../browser/qr-picture';

/** A QR code for a screen. It is black on white in any theme, since not every scanner reads other colours. */
export function qrPicture({ size, squares }: QrCode, label: string): VNode {
  return (
    <svg part="qr" class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
