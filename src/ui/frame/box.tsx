import { h, type VNode } from '@stencil/core';
import type { View } from './view';

/** The children that a JSX element accepts. */
export type Content = VNode | string | false | null | undefined | readonly Content[];

/**
 * Stops a browser's page translator from changing an element. Stencil sets the property, where the text "no" would mean
 * yes.
 */
export const UNTRANSLATED: object = { translate: false };

/** Marks numbers and sums: they run left to right, and a page translator leaves them alone. */
export const MATHS: object = { dir: 'ltr', ...UNTRANSLATED };

/** The message shown while a feature has failed to load. */
export function loadFailure({ loadFailed, i18n }: View): Content {
  return (
    loadFailed && (
      <p part="error" class="load-failed" role="status" key="load-failed">
        {i18n.text('loadFailed')}
      </p>
    )
  );
}

/** A button with a part name, classes and any other attributes. */
export function button(
  part: string,
  className: string,
  label: Content,
  onClick: (event: MouseEvent) => void,
  attributes?: object,
): VNode {
  return (
    <button type="button" key={part} part={part} class={className} onClick={onClick} {...attributes}>
      {label}
    </button>
  );
}

/** Text for screen readers only. The space keeps it from running into the text before it. */
export function spoken(text: string, attributes?: object): VNode {
  return (
    <span class="spoken" {...attributes}>
      {` ${text}`}
    </span>
  );
}

/** Marks the element that takes focus when its screen appears. */
export const FOCUS = { 'data-focus': '' };
