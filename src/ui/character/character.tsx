import { h, type VNode } from '@stencil/core';
import { CHEERS } from './feature';
import type { Mood, Pose } from './pose';

const WAITING: Pose = { arms: 'M8 27q-4 2-4 7M40 24q5-1 5-8', eyes: 'M18 18v3M30 18v3', mouth: 'M19 27q5 5 10 0' };

/**
 * The character, a counter with eyes, or what the page has put in its slot. A screen may have only one. A new `key`
 * starts its movement again. It only waits until its other poses have loaded.
 */
export function character(mood: Mood = 'waiting', key?: string | number): VNode {
  const { arms, eyes, mouth } = CHEERS.module?.POSES[mood] ?? WAITING;
  return (
    <div part={`character ${mood}`} class={`character ${mood}`} key={`character${key}`} aria-hidden="true">
      <slot name="character">
        <svg viewBox="0 0 48 48">
          <path d={`M19 39v6h-3M29 39v6h3${arms}`} />
          <circle cx="24" cy="23" r="17" />
          <path class="cheeks" d="M13 26h1M34 26h1" />
          <path class="eyes" d={eyes} />
          <path class="mouth" d={mouth} />
        </svg>
      </slot>
    </div>
  );
}
