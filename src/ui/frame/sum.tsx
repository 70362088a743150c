import { h, type VNode } from '@stencil/core';
import { MATHS, spoken } from './box';

/** A sum shown in symbols, left to right, with a version in words for screen readers. */
export function sum(written: string, said: string): VNode[] {
  return [
    <span {...MATHS} class="sum" aria-hidden="true">
      {written}
    </span>,
    spoken(said),
  ];
}
