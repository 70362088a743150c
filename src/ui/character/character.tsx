import { h, type VNode } from '@stencil/core';
import { CHEERS } from './feature';
import type { Mood, Pose } from './pose';

const WAITING: Pose = { arms: 'M7 27q-4 2-4 7M42 24q5-1 4-8', eyes: 'M17 17v3M29 17v3', mouth: 'M18 26q5 5 10 0' };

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
          <path d={`M19 39v7h-3M30 39v7h3${arms}`} />
          <circle class="edge" cx="26" cy="24" r="16.5" />
          <circle cx="23" cy="22" r="16.5" />
          <path class="cheeks" d="M12 25h1M33 25h1" />
          <path class="eyes" d={eyes} />
          <path class="mouth" d={mouth} />
        </svg>
      </slot>
    </div>
  );
}
