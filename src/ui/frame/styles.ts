// Gives an element its styles. It sets nothing on the host, because the page owns those attributes.
import baseCss from './base.css';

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

/** Changes each style sheet, for a browser that lacks something. */
export interface Rewrite {
  /** Changes whenever `rewrite` would give another text. */
  readonly key: string;
  rewrite(css: string): string;
}

/** One element's styles: those of every element, its box's, its component's own and its features'. */
export class Styles {
  /** What the current sheets were made from. It is cleared when they must be made again. */
  private applied?: string;

  constructor(
    private readonly host: HTMLElement,
    private css: readonly Css[],
  ) {}

  /** Adds a style sheet after the others, unless it is there already. */
  add(css: Css): void {
    if (this.css.includes(css)) return;
    this.css = [...this.css, css];
    this.reset();
  }

  /** Makes the next `apply` set the sheets again. A move to another document drops them. */
  reset(): void {
    this.applied = undefined;
  }

  /** Applies the styles, with those of any box. Call it last while drawing. */
  apply(boxCss: string = '', fallback?: Rewrite): void {
    const key = boxCss + fallback?.key;
    if (key === this.applied) return;
    const texts = [baseCss() + boxCss, ...this.css.map(css => css())];
    adopt(this.host, fallback ? texts.map(css => fallback.rewrite(css)) : texts);
    this.applied = key;
  }
}
