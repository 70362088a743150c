import { h } from '@stencil/core';
import { range } from '../../engine/core/numbers';
import type { Drawn } from './shown';

/** Counters on one ten-frame, or on two side by side, to stand in a question. A cell is 10 units wide. */
export function drawCounters(count: number): Drawn {
  const frames = Math.ceil(count / 10);
  const corner = (i: number): string => `M${(i % 5) * 10 + (i < 10 ? 1 : 56)} ${i % 10 < 5 ? 1 : 11}`;
  const path = (cells: number, shape: string): string =>
    range(0, cells - 1)
      .map(i => corner(i) + shape)
      .join('');
  const written = (
    <svg part="counters" class="counters" viewBox={`0 0 ${55 * frames - 3} 22`}>
      <path d={path(10 * frames, 'h10v10h-10z')} stroke-width=".5" />
      <path d={path(count, 'm5 5h.01')} stroke-width="6.5" />
    </svg>
  );
  return { written, length: 6 * frames };
}
