// Makes text as large as its box allows. It is measured, because the width of a question depends on the page's font.

/** Custom properties that arrange a box's content. */
export type Layout = Readonly<Record<string, string>>;

/** How a box is filled. */
interface Fit {
  /** The largest font size, as a share of the box's height. */
  readonly most: number;
  /** The layouts to try, plainest first. */
  readonly layouts: readonly Layout[];
  /** The layout for when none of those fits. */
  readonly fallback: Layout;
}

/** Text that stays on one line. */
export const ONE_LINE: Layout = { '--_wrap': 'nowrap' };

/** Text in which a long question may wrap. */
export const WRAPPED: Layout = { '--_wrap': 'normal' };

/** A later layout must make the text this much larger to be chosen. */
const WORTHWHILE = 1.2;

/** The smallest font size, in CSS pixels. */
const LEAST = 14;

/** Text is too small when its box is more than this many times as high. */
const MOST_LINES = 32;

/** The attributes of a box whose one child is fitted. The box's size must not depend on its content. */
export function fitted(most: number, layouts: readonly Layout[] = [ONE_LINE], fallback: Layout = WRAPPED): object {
  return { 'data-fit': JSON.stringify({ most, layouts, fallback }) };
}

function apply({ style }: HTMLElement, layout: Layout, size: number): void {
  for (const [name, value] of Object.entries({ ...layout, '--_fitted': `${size}px` })) style.setProperty(name, value);
}

/** The largest whole font size up to `most` at which a layout fits, or 0 when there is none. */
function largestSize(box: HTMLElement, layout: Layout, most: number, height: number = box.clientHeight): number {
  const content = box.firstElementChild as HTMLElement;
  const fits = (size: number): boolean => {
    apply(box, layout, size);
    return content.scrollWidth <= box.clientWidth && content.offsetHeight <= height;
  };
  if (!fits(LEAST)) return 0;
  let [low, high] = [LEAST, Math.floor(most)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function fit(box: HTMLElement): void {
  const { most, layouts, fallback } = JSON.parse(box.dataset.fit as string) as Fit;
  const height = box.clientHeight;
  let best = { layout: fallback, size: 0 };
  for (const layout of layouts) {
    const size = largestSize(box, layout, most * height);
    if (size > best.size * WORTHWHILE) best = { layout, size };
  }
  // Figures that a class cannot read are worse than scrolling.
  if (best.size < height / MOST_LINES)
    best = { layout: fallback, size: largestSize(box, fallback, (2 * height) / MOST_LINES, Infinity) };
  apply(box, best.layout, best.size || LEAST);
}

/** What a box's fit depends on. The size of its content changes with the text and the font. */
function fingerprint(box: HTMLElement): string {
  const content = box.firstElementChild as HTMLElement;
  const sizes = [box.offsetWidth, box.offsetHeight, content.scrollWidth, content.offsetHeight];
  return [box.dataset.fit, ...sizes].join();
}

/** Keeps the boxes of an element fitted. */
export class Fitter {
  private readonly fingerprints: WeakMap<Element, string> = new WeakMap();
  // A change of size inside the observer's callback would be reported as an error.
  private readonly observer: ResizeObserver = new ResizeObserver(() => requestAnimationFrame(() => this.fitAll()));

  /** It stops for good when `signal` aborts. */
  constructor(
    private readonly root: ShadowRoot,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.observer.disconnect());
  }

  /** Call after drawing. */
  rendered(): void {
    this.fitAll();
    this.observer.disconnect();
    for (const each of this.root.querySelectorAll('[data-fit], [data-fit] > :first-child')) this.observer.observe(each);
  }

  private fitAll(): void {
    for (const box of this.root.querySelectorAll<HTMLElement>('[data-fit]')) {
      if (this.fingerprints.get(box) === fingerprint(box)) continue;
      fit(box);
      this.fingerprints.set(box, fingerprint(box));
    }
  }
}
