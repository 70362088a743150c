// One screen, played in a frame of its own. So a dialog covers only its tile, and pasted CSS reaches only the tiles.
import { show } from '../../test/support/screens';
import { themeOf, type Brand } from '../brand/brand';
import { fillSlots } from '../brand/slots';
import { faintTexts, type Warning } from './contrast';
import { FramePage } from './frame-page';
import { isolate } from './isolate';
import { pause, queryDeep } from './locator';

/** The windows that a screen can be seen in. `size` is the element's attribute. */
export const SIZES = {
  '320 px': { width: 320, height: 568, margin: 0, size: null },
  '500 px': { width: 532, height: 532, margin: 16, size: null },
  'Full screen': { width: 1366, height: 768, margin: 0, size: 'fill' },
};

/** How every tile looks. */
export interface Look {
  readonly brand: Brand;
  readonly size: keyof typeof SIZES;
  readonly scheme: string;
  readonly lang: string;
}

const PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Screen</title><style></style><main></main>';

// The layer lets any pasted rule win. A question has the colours of the page around it.
const pageCss = ({ scheme, size }: Look): string => `@layer page {
  html { color-scheme: ${scheme}; background: ${scheme === 'dark' ? '#101018' : '#fff'}; scrollbar-width: thin }
  body { margin: ${SIZES[size].margin}px; font-family: system-ui, sans-serif }
  main { height: calc(100vh - ${SIZES[size].margin * 2}px) }
  main:has(> math-question) { background: var(--math-surface); color: var(--math-text) }
}`;

/** A screen of `test/support/screens.ts`. It takes memory and time only between `open` and `close`. */
export class Tile {
  /** The place for the frame. */
  readonly stage: HTMLElement = Object.assign(document.createElement('div'), { className: 'stage' });
  state: 'closed' | 'opening' | 'open' | 'failed' = 'closed';
  /** Why it failed. */
  failure: string = '';
  /** The look that `warnings` are about. */
  judged?: Look;
  warnings: Warning[] = [];
  /** Starts the screen's clock and sound. */
  wake?: () => void;

  private worn?: Look;
  private page?: FramePage;
  private closing?: AbortController;
  private ownSize: string | null = null;
  private languages = new Set<string>();

  /** `onOpen` is given the frame's window, once the screen is reached. */
  constructor(
    readonly tag: string,
    readonly name: string,
    private readonly onOpen?: (tile: Tile, view: typeof window) => void,
  ) {}

  /** The element, while the tile is open. */
  get host(): Element | undefined {
    return this.state === 'open' ? this.page.view.document.querySelector(this.tag) : undefined;
  }

  /** Whether the tile has nothing more to do to show this look. */
  shows(look: Look): boolean {
    return this.state === 'failed' || this.worn === look;
  }

  /** Opens the tile if need be, gives it a look, and judges its contrast. It never rejects. */
  async wear(look: Look): Promise<void> {
    const { signal } = (this.closing ??= new AbortController());
    try {
      if (this.state === 'closed') await this.open(signal);
      await this.dress(look);
      signal.throwIfAborted();
      [this.worn, this.judged, this.warnings] = [look, look, faintTexts(this.host)];
      this.stage.classList.add('ready');
    } catch (error) {
      if (signal.aborted) return;
      this.close();
      [this.state, this.failure] = ['failed', String(error.message ?? error)];
    }
  }

  /** Removes the frame. The next `wear` plays to the screen again. */
  close(): void {
    this.closing?.abort();
    this.stage.replaceChildren();
    this.stage.classList.remove('ready');
    this.state = 'closed';
    this.closing = this.page = this.worn = this.wake = undefined;
  }

  private async open(signal: AbortSignal): Promise<void> {
    this.state = 'opening';
    const frame = Object.assign(document.createElement('iframe'), { title: this.name, srcdoc: PAGE, inert: true });
    await new Promise((resolve, reject) => {
      frame.onload = resolve;
      signal.addEventListener('abort', reject);
      this.stage.append(frame);
    });
    const view = frame.contentWindow as typeof window;
    this.wake = isolate(view, signal);
    this.page = new FramePage(view, signal);
    this.languages = new Set(['en']);
    await show(this.page, this.name);
    signal.throwIfAborted();
    this.state = 'open';
    this.ownSize = this.host.getAttribute('size');
    view.document.head.append(view.document.createElement('style'));
    frame.inert = false;
    this.onOpen?.(this, view);
  }

  private async dress(look: Look): Promise<void> {
    const { host, page } = this;
    const { document } = page.view;
    if (!this.languages.has(look.lang)) await page.addScriptTag({ url: `/dist/locales/${look.lang}.js` });
    this.languages.add(look.lang);
    if (document.documentElement.lang !== look.lang) document.documentElement.lang = look.lang;
    const styles = document.head.querySelectorAll('style');
    for (const [i, css] of [pageCss(look), themeOf(look.brand)].entries()) {
      const style = styles[i === 0 ? 0 : styles.length - 1];
      if (style.textContent !== css) style.textContent = css;
    }
    const size = SIZES[look.size].size ?? this.ownSize;
    if (size) host.setAttribute('size', size);
    else host.removeAttribute('size');
    fillSlots(host, look.brand);
    await pause();
    // A text that is still fading in would be judged too faint.
    for (const { shadowRoot } of [host, ...queryDeep(host, '[exportparts]')])
      for (const animation of shadowRoot.getAnimations())
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}
