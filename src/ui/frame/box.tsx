import { h, type VNode } from '@stencil/core';
import { FreshText } from './fresh-text';
import { scrollCue } from './scroll-cues';
import type { View } from './view';

/** What may stand inside an element of a view. */
export type Content = VNode | string | false | null | undefined | readonly Content[];

/** Keeps a page translator off an element. Stencil sets the property, where the text "no" would mean yes. */
export const UNTRANSLATED: object = { translate: false };

/** Marks numbers and sums: they run left to right, and a page translator leaves them alone. */
export const MATHS: object = { dir: 'ltr', ...UNTRANSLATED };

/** An element's sized box and its frame, in the element's language. */
export function box({ styles, size, i18n }: View, frame: object, content: Content): VNode {
  return (
    <div class={{ box: true, sized: size !== 'auto' }} style={styles.apply(size)}>
      <div class="container">
        <div part="frame" class="frame scrolls" lang={i18n.lang} dir={i18n.dir} {...frame}>
          <FreshText english={i18n.untranslated}>{content}</FreshText>
          {scrollCue('down')}
        </div>
      </div>
    </div>
  );
}

/** A line that is there while part of the element has failed to load. */
export function loadFailure({ lacksFeature, i18n }: View): Content {
  return (
    lacksFeature && (
      <p part="error" class="load-failed" role="status" key="load-failed">
        {i18n.text('loadFailed')}
      </p>
    )
  );
}

/** A button. `look` names its classes, and `more` holds any other attributes. */
export function button(
  part: string,
  look: string,
  label: Content,
  onClick: (event: MouseEvent) => void,
  more?: object,
): VNode {
  return (
    <button type="button" key={part} part={part} class={look} onClick={onClick} {...more}>
      {label}
    </button>
  );
}

/** Text for screen readers only. The space keeps it from running into the text before it. */
export function spoken(text: string, more?: object): VNode {
  return (
    <span class="spoken" {...more}>
      {` ${text}`}
    </span>
  );
}

/** A sum that is seen in signs, left to right, and heard in words. */
export function sum(written: string, said: string): VNode[] {
  return [
    <span {...MATHS} class="sum" aria-hidden="true">
      {written}
    </span>,
    spoken(said),
  ];
}

/** Marks the element that takes focus when its screen appears. */
export const FOCUS = { 'data-focus': '' };
