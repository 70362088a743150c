// Tablets hide their scroll bars, so a box with more to scroll to shows an arrow.
import { h, type VNode } from '@stencil/core';
import css from './scroll-cues.css';
import type { View } from './view';

/** The share of a box that a press on its arrow scrolls by. */
const SCROLL_SHARE = 0.7;

/** The arrow for one direction. It goes last in an element with the class `scrolls`. */
export function scrollCue(direction: 'down' | 'across', ref?: (cue?: Element) => void): VNode {
  const scrollOn = ({ target }: Event): void => {
    const box = (target as Element).closest('.scrolls') as Element;
    const forwards = getComputedStyle(box).direction === 'rtl' ? -SCROLL_SHARE : SCROLL_SHARE;
    box.scrollBy(
      direction === 'down' ? { top: box.clientHeight * SCROLL_SHARE } : { left: box.clientWidth * forwards },
    );
  };
  return (
    <div class={`more ${direction}`} key={direction} aria-hidden="true" ref={ref}>
      <div part="more" onClick={scrollOn} />
    </div>
  );
}

/** Marks each scrolling box of an element with the directions in which it has more. */
class ScrollCues {
  private readonly observer: ResizeObserver = new ResizeObserver(() => this.mark());

  /** Follows scrolling until `signal` aborts. */
  constructor(
    private readonly host: HTMLElement,
    signal: AbortSignal,
  ) {
    host.shadowRoot?.addEventListener('scroll', () => this.mark(), { capture: true, signal });
    signal.addEventListener('abort', () => this.observer.disconnect());
  }

  /** Call after drawing. A new observation always reports once, after layout, so nothing is measured early. */
  rendered(): void {
    this.observer.disconnect();
    for (const element of this.all('.scrolls, .scrolls > *, .area > *')) this.observer.observe(element);
  }

  private all(selector: string): Iterable<Element> {
    return this.host.shadowRoot?.querySelectorAll(selector) ?? [];
  }

  private mark(): void {
    for (const box of this.all('.scrolls')) {
      const below =
        box.scrollHeight - box.clientHeight - box.scrollTop - parseFloat(getComputedStyle(box).paddingBottom);
      box.toggleAttribute('data-down', below > 2);
      // Safari lets no key scroll a box that cannot take the focus.
      if (box.matches('.opening')) (box as HTMLElement).tabIndex = box.scrollHeight > box.clientHeight + 2 ? 0 : -1;
      box.toggleAttribute('data-across', box.scrollWidth - box.clientWidth - Math.abs(box.scrollLeft) > 2);
    }
  }
}

/** Each element's cues, for as long as it stays on the page. */
const watching = new WeakMap<AbortSignal, ScrollCues>();

/** The downward arrow of a frame or dialog. Drawing it makes all of the element's arrows work. */
export function firstCue(view: View): VNode {
  view.styles.add(css);
  return scrollCue('down', cue => {
    const { signal, element } = view;
    if (!cue || !signal || signal.aborted) return;
    const cues = watching.get(signal) ?? new ScrollCues(element.host, signal);
    watching.set(signal, cues);
    cues.rendered();
  });
}
