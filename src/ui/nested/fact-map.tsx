import { h, type VNode } from '@stencil/core';
import { FACT_MAP_PARTS } from '../../components/math-fact-map/exported-parts';
import '../../components/math-fact-map/math-fact-map';
import type { Memory } from '../../engine/record/memory-format';
import type { View } from '../frame/view';

/** The map of a memory, with the texts and signs of the element around it. */
export function factMap({ element }: View, memory: Memory): VNode {
  return (
    <math-fact-map
      part="map"
      exportparts={FACT_MAP_PARTS}
      size="auto"
      memory={memory}
      strings={element.strings}
      symbols={element.symbols as string}
    />
  );
}
