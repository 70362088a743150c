import type { VNode } from '@stencil/core';
import type { Content } from './box';
import { firstCue } from './scroll-cues';
import { sizedBox } from './sized-box';
import type { View } from './view';

/** An element's box, with its scroll cues. A game draws `sizedBox` instead, and loads those later. */
export function box(view: View, frame: object, content: Content): VNode {
  return sizedBox(view, frame, content, firstCue(view));
}
