import { h, type VNode } from '@stencil/core';

/** An icon's part name, and its path in a square of 24. Each is an export, so a script carries only those that it draws. */
export type Icon = readonly [name: string, path: string];

/** Start, Resume and Play. */
export const PLAY: Icon = ['play', 'M7 4v16l13-8z'];

/** A right answer, and the Check button. */
export const TICK: Icon = ['tick', 'm4 13 5 6L20 6'];

/** New Game. */
export const AGAIN: Icon = ['restart', 'M20 14a8 8 0 1 1-2-7l2 2m0-6v6h-6'];

/** The delete key. */
export const ERASE: Icon = ['backspace', 'M8 4h14v16H8l-6-8zm4 5 5 6m0-6-5 6'];

/** A small picture in the colour of the text beside it. It says nothing to a screen reader. */
export function icon([name, path]: Icon): VNode {
  return (
    <svg part={`icon ${name}`} class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
