// Names the part under the pointer.
import { html, nothing, type TemplateResult } from 'lit';
import { copyText } from '../../src/browser/copy-text';
import { partsAround, partsAt, type ShownPart } from './parts';
import type { Tile } from './tile';

/** The bar under the tiles. A click on a part copies its selector, and keeps it in the bar. */
export class Inspector {
  /** Whether presses go to the games instead. */
  isPlaying: boolean = false;

  private pointed: ShownPart[] = [];
  private picked: ShownPart[] = [];
  private note = '';
  private highlight?: Animation;

  constructor(
    private readonly onChange: () => void,
    private readonly addRule: (selector: string) => void,
  ) {}

  /** Follows the pointer and the focus in a tile's window. */
  readonly watch = (tile: Tile, view: typeof window): void => {
    const on = <E extends Event>(type: string, listener: (event: E) => unknown): void =>
      view.addEventListener(type, event => event.isTrusted && listener(event as E), true);
    on<PointerEvent>('pointermove', event => this.point(partsAt(event)));
    on<PointerEvent>('pointerout', event => event.relatedTarget || this.point([]));
    on('focusin', event => this.isPlaying || this.pick(partsAround(event.composedPath()[0] as Element)));
    on<KeyboardEvent>('keydown', event => ['Tab', 'Shift'].includes(event.key) || tile.wake());
    for (const type of ['pointerdown', 'mousedown', 'click'])
      on<MouseEvent>(type, event => {
        // A click with no count came from the keyboard.
        if (this.isPlaying || (type === 'click' && event.detail === 0)) return tile.wake();
        event.preventDefault();
        event.stopImmediatePropagation();
        if (type !== 'click') return;
        this.pick(partsAt(event));
        if (this.picked.length > 0) void this.copy(this.picked[0].selector);
      });
  };

  /** Draws the bar. */
  render(): TemplateResult {
    const [part, ...around] = this.pointed.length > 0 ? this.pointed : this.picked;
    if (!part) return html`<p class="hint">Point at a screen to name its parts. Click one to copy its selector.</p>`;
    const chip = (selector: string, label: string = /\((.*)\)/.exec(selector)[1]): TemplateResult =>
      html`<button class="chip" title="Copy ${selector}" @click=${() => this.copy(selector)}>${label}</button>`;
    const states = part.variants.length > 1 ? part.variants.map(selector => chip(selector)) : [];
    return html`
      <p>
        <code class="selector">${part.selector}</code>
        <button @click=${() => this.copy(part.selector)}>Copy</button>
        <button @click=${() => this.addRule(part.selector)}>Add a rule</button>
        <span role="status">${this.note}</span>
      </p>
      <p class="hint">${part.description.replaceAll('`', '')}</p>
      <p>
        ${states.length > 0 ? html`<span class="hint">States</span> ${states}` : nothing}
        ${around.length > 0 ? html`<span class="hint">Inside</span> ${around.map(each => chip(each.selector))}` : nothing}
      </p>
    `;
  }

  private point(parts: ShownPart[]): void {
    if (parts[0]?.element === this.pointed[0]?.element && parts[0]?.selector === this.pointed[0]?.selector) return;
    if (parts.length > 0) this.note = '';
    this.pointed = parts;
    // An animation outlines the part and leaves its styles alone.
    this.highlight?.cancel();
    const outline = { outline: '3px dashed #e6007e', outlineOffset: '-2px' };
    this.highlight = this.isPlaying ? undefined : parts[0]?.element.animate([outline, outline], { fill: 'both' });
    this.onChange();
  }

  private pick(parts: ShownPart[]): void {
    this.picked = parts;
    this.onChange();
  }

  private async copy(selector: string): Promise<void> {
    const select = (): void => getSelection().selectAllChildren(document.querySelector('.gallery .selector'));
    this.note = (await copyText(selector, select)) ? `Copied ${selector}` : 'The browser did not allow copying.';
    this.onChange();
  }
}
