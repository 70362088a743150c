// Every screen of every element, beside the controls that make a brand.
import { html, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CORE_TAGS, GAMES, TAGS } from '../../scripts/project.js';
import { PROPERTIES } from '../../src/ui/custom-properties';
import { screensOf } from '../../test/support/screens';
import { BRAND_KEY, loadBrand, saveBrand, type Brand } from '../brand/brand';
import { cssFaults } from '../brand/check-css';
import type { Piece } from '../brand/scan-css';
import { propertyColours, type Warning } from './contrast';
import { brandButtons, cssControl, propertyControls, slotControls, type Editor } from './controls';
import { Inspector } from './inspector';
import { deleteOldDatabases } from './isolate';
import { SIZES, Tile, type Look } from './tile';
import { Wall } from './wall';
import { contrastView, tilesView } from './wall-view';
import './gallery.css';

/** What children play comes first. */
const ORDER = [...new Set<string>([...GAMES, 'math-practice', ...CORE_TAGS, ...TAGS])];

/** The tiles follow a control once it has been still for this long. */
const SETTLE_MS = 150;

const ZOOMS = ['25%', '33%', '50%', '75%', '100%'];

function choice(label: string, options: string[], chosen: string, choose: (option: string) => void): TemplateResult {
  const radio = (option: string): TemplateResult =>
    html`<label>
      <input type="radio" name=${label} .checked=${live(option === chosen)} @change=${() => choose(option)} />${option}
    </label>`;
  return html`<div class="choice" role="radiogroup" aria-label=${label}>
    <span class="hint">${label}</span>${options.map(radio)}
  </div>`;
}

/** The gallery. It runs between `start` and `stop`. */
export class Gallery implements Editor {
  readonly root: HTMLElement = Object.assign(document.createElement('div'), { className: 'gallery' });
  brand: Brand = loadBrand();
  replaced?: Brand;
  swatches: Record<string, string> = {};
  values: Record<string, string> = {};

  private look: Look = { brand: this.brand, size: '500 px', scheme: 'light', lang: 'en' };
  private zoom = '50%';
  private search = '';
  private message = '';
  private faults: Piece[] = cssFaults(this.brand.css);
  private pairs: Warning[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private isDrawing = false;
  private readonly running = new AbortController();
  private readonly inspector = new Inspector(
    () => this.drawSoon(),
    selector => this.addRule(selector),
  );
  private readonly wall = new Wall(
    ORDER.flatMap(tag => screensOf(tag).map((name: string) => new Tile(tag, name, this.inspector.watch))),
    () => this.drawSoon(),
  );
  /** An unseen tile that is always open, in which the properties are measured. */
  private readonly sample = new Tile(this.wall.tiles[0].tag, this.wall.tiles[0].name);
  private measuring: Promise<void> = Promise.resolve();
  private measured?: Look;

  /** `onScheme` is told when the designer chooses a light or a dark page. */
  constructor(private readonly onScheme: (scheme: string) => void) {
    this.draw();
  }

  /** Call once `root` is on the page. */
  start(): void {
    this.wall.watch(this.root.querySelector('.tiles'));
    this.wear({});
    const onStorage = ({ key }: StorageEvent): unknown => key === BRAND_KEY && this.change(loadBrand(), true);
    addEventListener('storage', onStorage, { signal: this.running.signal });
    void deleteOldDatabases();
  }

  /** Closes every tile. */
  stop(): void {
    this.running.abort();
    clearTimeout(this.timer);
    this.wall.stop();
    this.sample.close();
  }

  /** Follows Storybook's toolbar. */
  setPage(scheme: string, lang: string): void {
    if (scheme !== this.look.scheme || lang !== this.look.lang) this.wear({ scheme, lang });
  }

  change(brand: Brand, replaces?: boolean): void {
    this.replaced = replaces ? this.brand : undefined;
    this.brand = brand;
    this.message = saveBrand(brand)
      ? ''
      : 'The browser cannot save this brand, so only the gallery shows it. Download it.';
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.faults = cssFaults(brand.css);
      this.wear({ brand });
    }, SETTLE_MS);
    this.draw();
  }

  say(message: string): void {
    this.message = message;
    this.draw();
  }

  private wear(change: Partial<Look>): void {
    this.look = { ...this.look, ...change };
    this.draw();
    if (!this.root.isConnected) return;
    this.wall.wear(this.look);
    this.measuring = this.measuring.then(() => this.measure(this.look));
  }

  private async measure(look: Look): Promise<void> {
    if (this.running.signal.aborted || this.measured === look) return;
    await this.sample.wear(look);
    const { host } = this.sample;
    if (host) {
      ({ swatches: this.swatches, warnings: this.pairs } = propertyColours(host));
      const style = getComputedStyle(host);
      this.values = Object.fromEntries(PROPERTIES.map(({ name }) => [name, style.getPropertyValue(name)]));
    }
    this.measured = look;
    this.drawSoon();
  }

  private addRule(selector: string): void {
    const css = `${this.brand.css.trim()}\n\n${selector} {\n  \n}\n`.trimStart();
    this.change({ ...this.brand, css });
    const box = this.root.querySelector<HTMLTextAreaElement>('#css');
    box.closest('details').open = true;
    box.focus();
    box.setSelectionRange(css.length - 3, css.length - 3);
    box.scrollTop = box.scrollHeight;
  }

  private find(search: string): void {
    this.search = search;
    this.draw();
    this.root.querySelector('.tiles').scrollTo(0, 0);
  }

  private drawSoon(): void {
    if (this.isDrawing) return;
    this.isDrawing = true;
    this.root.dataset.settled = 'false';
    requestAnimationFrame(() => {
      this.isDrawing = false;
      this.draw();
    });
  }

  private draw(): void {
    const { look, wall } = this;
    const { width, height } = SIZES[look.size];
    this.root.style.cssText = `--width: ${width}px; --height: ${height}px; --zoom: ${parseInt(this.zoom) / 100}`;
    this.root.dataset.scheme = look.scheme;
    this.root.dataset.settled = String(wall.isSettled && this.measured === look && look.brand === this.brand);
    render(
      html`
        <aside aria-label="Brand">
          <header>
            <h1>Your brand</h1>
            ${brandButtons(this)}
            <p class="fault" role="alert">${this.message}</p>
          </header>
          <div class="editors">
            <details open>
              <summary>CSS</summary>
              ${cssControl(this, this.faults)}
            </details>
            <details open>
              <summary>Custom properties</summary>
              ${propertyControls(this)}
            </details>
            <details open>
              <summary>Slots</summary>
              ${slotControls(this)}
            </details>
          </div>
          <footer>${contrastView(wall, this.pairs, name => this.find(name))}</footer>
        </aside>
        <div class="bar">${this.viewControls()}</div>
        <main class="tiles" aria-label="Screens">${tilesView(wall, this.search)}</main>
        <section class="inspector" aria-label="Part under the pointer">${this.inspector.render()}</section>
        <div class="sample" inert>${this.sample.stage}</div>
      `,
      this.root,
    );
  }

  private viewControls(): TemplateResult {
    const { look, inspector } = this;
    const setScheme = (option: string): void => {
      this.wear({ scheme: option.toLowerCase() });
      this.onScheme(this.look.scheme);
    };
    const setZoom = (zoom: string): void => {
      this.zoom = zoom;
      this.draw();
    };
    const setClick = (option: string): unknown => (inspector.isPlaying = option === 'Plays');
    return html`
      <input
        type="search"
        aria-label="Find a screen"
        placeholder="Find a screen"
        .value=${live(this.search)}
        @input=${(event: Event) => this.find((event.target as HTMLInputElement).value)}
      />
      ${choice('Size', Object.keys(SIZES), look.size, size => this.wear({ size: size as Look['size'] }))}
      ${choice('Page', ['Light', 'Dark'], look.scheme === 'dark' ? 'Dark' : 'Light', setScheme)}
      ${choice('Zoom', ZOOMS, this.zoom, setZoom)}
      ${choice('A click', ['Copies a part', 'Plays'], inspector.isPlaying ? 'Plays' : 'Copies a part', setClick)}
    `;
  }
}
