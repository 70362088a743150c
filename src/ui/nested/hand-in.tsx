import { h, type VNode } from '@stencil/core';
import { HAND_IN_PARTS } from '../../components/math-hand-in/exported-parts';
import '../../components/math-hand-in/math-hand-in';
import { attachHandIn, type HandInHost } from '../../storage/progress/hand-in';
import { sizeOf } from '../frame/sized-box';
import type { View } from '../frame/view';

/** A pupil's stored results, to hand in. It keeps the results that it opened with, for as long as it is drawn. */
export function handIn(view: View, host: HandInHost): VNode {
  const [{ element }, size] = [view, sizeOf(view)];
  const attach = (created?: HTMLElement): void => {
    // This is called each time it is drawn, and `sessions` is set only by attaching.
    if (!created || (created as { sessions?: unknown }).sessions) return;
    attachHandIn(created, host);
    // The element around it has a Back button already.
    Object.assign(created, { buttons: host.nextPupil ? ['next-pupil'] : [] });
  };
  return (
    <math-hand-in
      part="results"
      exportparts={HAND_IN_PARTS}
      size={size === 'auto' ? 'auto' : 'fill'}
      strings={element.strings}
      ref={attach}
    />
  );
}
