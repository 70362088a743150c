import { h, type VNode } from '@stencil/core';
import css from './error-box.css';
import type { View } from './view';

/** Draws a message about something that the page got wrong. A screen reader announces it. */
export function errorBox(view: View, message: string): VNode {
  view.styles.add(css);
  return (
    <p part="error" class="error" role="alert" key="error">
      {message}
    </p>
  );
}
