// Tablets hide their scroll bars, so a box with more to scroll to shows an arrow.
import { h, type VNode } from '@stencil/core';

/** The share of a box that a press on its arrow scrolls by. */
const SCROLL_SHARE = 0.7;

/** The arrow for one direction. It goes last in an element with the class `scrolls`. */
export function scrollCue(direction: 'down' | 'across'): VNode {
  const scrollOn = ({ target }: Event): void => {
    const box = (target as Element).closest('.scrolls') as Element;
    const forwards = getComputedStyle(box).direction === 'rtl' ? -SCROLL_SHARE : SCROLL_SHARE;
    box.scrollBy(
      direction === 'down' ? { top: box.clientHeight * SCROLL_SHARE } : { left: box.clientWidth * forwards },
    );
  };
  return (
    <div class={`more ${direction}`} key={direction} aria-hidden="true">
      <div part="more" onClick={scrollOn} />
    </div>
  );
}

/** Marks each scrolling box of an element with the directions in which it has more. */
export class ScrollCues {
  private observer?: ResizeObserver;

  constructor(private readonly host: HTMLElement) {}

  /** Follows scrolling until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const observer = (this.observer = new ResizeObserver(this.mark));
    this.host.shadowRoot?.addEventListener('scroll', this.mark, { capture: true, signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.observer = undefined;
    });
  }

  /** Call after drawing. A new observation always reports once, after layout, so nothing is measured early. */
  rendered(): void {
    this.observer?.disconnect();
    for (const element of this.all('.scrolls, .scrolls > *, .area > *')) this.observer?.observe(element);
  }

  private all(selector: string): Iterable<Element> {
    return this.host.shadowRoot?.querySelectorAll(selector) ?? [];
  }

  private readonly mark = (): void => {
    for (const box of this.all('.scrolls')) {
      const below =
        box.scrollHeight - box.clientHeight - box.scrollTop - parseFloat(getComputedStyle(box).paddingBottom);
      box.toggleAttribute('data-down', below > 2);
      box.toggleAttribute('data-across', box.scrollWidth - box.clientWidth - Math.abs(box.scrollLeft) > 2);
    }
  };
}
