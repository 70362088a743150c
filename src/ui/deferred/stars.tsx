import { h, type VNode } from '@stencil/core';
import { STAR_SHARES } from '../../engine/reports/stars';
import { enLabels } from '../../locales/english/labels';
import type { View } from '../frame/view';
import css from './stars.css';

/** A row of stars, of which the first `earned` arrive one by one. */
export function stars(view: View, earned: number): VNode {
  const label = view.extend(enLabels, css).i18n.text('stars', { n: earned, total: STAR_SHARES.length });
  return (
    <div part="stars" class="stars" key="stars" role="img" aria-label={label}>
      {STAR_SHARES.map((_, i) => (
        <svg part={i < earned ? 'star earned' : 'star'} class={{ earned: i < earned }} viewBox="0 0 24 24">
          <path d="M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2-6.2 3.2L7 14.2 2 9.3l6.9-1z" />
        </svg>
      ))}
    </div>
  );
}
