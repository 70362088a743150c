// Safari before 16, Chrome before 105 and Firefox before 110 have no container queries or units.
// There a script measures the box, and rewrites the styles for that size.
import type { Rewrite } from './styles';
import type { View } from './view';

/** The size of a box and of its text, in CSS pixels. The height is NaN where the content decides it. */
interface Measures {
  readonly width: number;
  readonly height: number;
  readonly em: number;
}

/** One condition, as the kit's styles write them: `min-width: 38em`, `max-height: 360px` or `min-aspect-ratio: 3/2`. */
const CONDITION = /(min|max)-([a-z-]+): ?([\d.]+)(em)?(?: ?\/ ?(\d+))?/g;

function matchesQuery(query: string, { width, height, em }: Measures): boolean {
  const features: Record<string, number> = { width, height, 'aspect-ratio': width / height };
  return [...query.matchAll(CONDITION)].every(([, side, feature, amount, inEm, divisor = 1]) => {
    const limit = (Number(amount) * (inEm ? em : 1)) / Number(divisor);
    return side === 'min' ? features[feature] >= limit : features[feature] <= limit;
  });
}

/** Styles with each container query decided, and each container unit read from {@link unitsFor}. */
function withoutContainers(css: string, measures: Measures): string {
  return css
    .replace(/([\d.]+)cq([wh])/g, 'calc($1*var(--_cq$2))')
    .replace(/@container([^{]+)/g, (_, query: string) => `@media ${matchesQuery(query, measures) ? '' : 'not '}all`);
}

/** The custom properties that stand in for container units. */
function unitsFor({ width, height }: Measures): Record<string, string> {
  return { '--_cqw': `${width / 100}px`, '--_cqh': height ? `${height / 100}px` : '1vh' };
}

/** Each element's box as last measured, for as long as it stays on the page. */
const measured = new WeakMap<AbortSignal, Measures>();

function measure(view: View, signal: AbortSignal): Measures {
  const { host } = view.element;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const em = parseFloat(getComputedStyle(host.shadowRoot?.querySelector('.box') ?? host).fontSize);
    measured.set(signal, { width: contentRect.width, height: contentRect.height, em });
    // Drawing at once could change the height again, which the browser reports as an error.
    requestAnimationFrame(() => view.update());
  });
  observer.observe(host);
  signal.addEventListener('abort', () => observer.disconnect());
  const assumed = { width: 500, height: 500, em: 16 };
  measured.set(signal, assumed);
  return assumed;
}

/** The rewriting of an element's styles for its size now, and the properties that belong on its box. */
export function fallbackFor(view: View, hasHeight: boolean): Rewrite & { readonly units: Record<string, string> } {
  const signal = view.signal as AbortSignal;
  const measures = { ...(measured.get(signal) ?? measure(view, signal)), ...(!hasHeight && { height: NaN }) };
  return { key: JSON.stringify(measures), rewrite: css => withoutContainers(css, measures), units: unitsFor(measures) };
}
