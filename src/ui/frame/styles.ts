// Gives an element its styles and its size. It sets nothing on the host, because the page owns those attributes.
import type { Size } from '../../engine/settings/readers';
import boxCss from './box.css';
import { unitsFor, withoutContainers, type Measures } from './container-fallback';

/** An imported style sheet. */
export type Css = () => string;

/** The style sheets made so far, by their text. A sheet works only in the document that made it. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

function sheetOf(doc: Document, css: string): CSSStyleSheet {
  const cache = sheets.get(doc) ?? {};
  sheets.set(doc, cache);
  if (!cache[css]) {
    const sheet = new (doc.defaultView as typeof window).CSSStyleSheet();
    // eslint-disable-next-line kit/compatible -- `adopt` catches the error of a browser that lacks this.
    sheet.replaceSync(css);
    cache[css] = sheet;
  }
  return cache[css];
}

function adopt({ shadowRoot, ownerDocument: doc }: HTMLElement, texts: readonly string[]): void {
  const root = shadowRoot as ShadowRoot;
  try {
    const wanted = texts.map(css => sheetOf(doc, css));
    /* eslint-disable kit/compatible -- A browser that lacks this gets a style tag. */
    const adopted = root.adoptedStyleSheets;
    const own = Object.values(sheets.get(doc) ?? {});
    // A sheet that the page has adopted into the element stays, and comes last.
    if (wanted.some((sheet, i) => sheet !== adopted[i]))
      root.adoptedStyleSheets = [...wanted, ...adopted.filter(sheet => !own.includes(sheet))];
    /* eslint-enable kit/compatible */
  } catch {
    // Safari before 16.4 and Firefox before 101. A page with a strict policy can give its nonce in this tag.
    const nonce = doc.querySelector<HTMLMetaElement>('meta[name=csp-nonce]')?.content;
    const tag = root.querySelector('style') ?? root.appendChild(Object.assign(doc.createElement('style'), { nonce }));
    const css = texts.join('');
    if (tag.textContent !== css) tag.textContent = css;
  }
}

/** The rule from which `box.css` reads the size. */
function sizeRule(size: Size, { compatMode }: Document): string {
  const [width, maxWidth, height] =
    typeof size === 'object'
      ? [`${size.width}px`, `${size.width}px`, `${size.height}px`]
      : ['100vw', '100%', size === 'fill' ? '100%' : 'auto'];
  // On a page with no doctype, 100% of an automatic height is the height of the window.
  const inner = size === 'auto' && compatMode === 'BackCompat' ? 'auto' : '100%';
  return `:host{--_width:${width};--_most:${maxWidth};--_height:${height};--_least:${size === 'fill' ? 0 : 'auto'};--_inner:${inner}}`;
}

/** One element's styles: those of every box, its component's own, its features' and its size. */
export class Styles {
  /** The box as last measured. It is set only where the browser has no container queries. */
  private measures?: Measures;
  /** The current size rule. It is cleared when the sheets must be rebuilt. */
  private applied?: string;

  constructor(
    private readonly host: HTMLElement,
    private css: readonly Css[],
  ) {}

  /** Adds a style sheet after the others, unless it is there already. */
  add(css: Css): void {
    if (this.css.includes(css)) return;
    this.css = [...this.css, css];
    this.applied = undefined;
  }

  /** Where the browser has no container queries, calls back after each change of size until `signal` aborts. */
  connect(onResize: () => void, signal: AbortSignal): void {
    // A move to another document drops the sheets.
    this.applied = undefined;
    if (CSS.supports('container-type', 'size')) return;
    this.measures ??= { width: 500, height: 500, em: 16 };
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const em = parseFloat(getComputedStyle(this.host.shadowRoot?.querySelector('.box') ?? this.host).fontSize);
      this.measures = { width: contentRect.width, height: contentRect.height, em };
      this.applied = undefined;
      // Drawing at once could change the height again, which the browser reports as an error.
      requestAnimationFrame(onResize);
    });
    observer.observe(this.host);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** Applies the styles for a size, and gives those that belong on the box. */
  apply(size: Size): Record<string, string> | undefined {
    const { host } = this;
    const rule = sizeRule(size, host.ownerDocument);
    const measures = this.measures && { ...this.measures, ...(size === 'auto' && { height: NaN }) };
    if (rule !== this.applied) {
      const texts = [boxCss, ...this.css].map(css => css());
      adopt(host, [...texts.map(css => (measures ? withoutContainers(css, measures) : css)), rule]);
      this.applied = rule;
    }
    return measures && unitsFor(measures);
  }
}
