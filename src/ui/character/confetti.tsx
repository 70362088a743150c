import { h, type VNode } from '@stencil/core';
import type { Operator } from '../../engine/questions/facts';
import type { View } from '../frame/view';
import huesCss from '../hues/hues.css';
import css from './confetti.css';

/** Each operation's sign and some counters, around a square from 0 to 48. */
const SHAPES: Readonly<Record<Operator, string>> = {
  add: 'M1 4h6M4 1v6M50 31h.1',
  subtract: 'm-4 32 5-2M30 -1h.1',
  multiply: 'm42 -1 4 5m.5-4.5-5 4M45 43h.1',
  divide: 'M0 43h7m-3.5-3.5h.1m-.1 7h.1M-4 18h.1M15 0h.1',
};

/** The signs that fly out around a celebrating character, and stay there. Put both in one positioned box. */
export function confetti(view: View): VNode {
  view.styles.add(huesCss);
  view.styles.add(css);
  return (
    <svg part="confetti" class="confetti" viewBox="0 0 48 48" aria-hidden="true">
      {Object.entries(SHAPES).map(([operator, path]) => (
        <path data-operator={operator} d={path} />
      ))}
    </svg>
  );
}
