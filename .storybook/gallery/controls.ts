// The controls that make a brand.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { saveFile } from '../../src/browser/save-file';
import { PROPERTIES } from '../../src/ui/custom-properties';
import { isBranded, NO_BRAND, themeOf, withPasted, type Brand } from '../brand/brand';
import { valueFault } from '../brand/check-css';
import type { Piece } from '../brand/scan-css';
import { imageMarkup, SLOTS, slottedOf } from '../brand/slots';
import { THEMES } from '../support/toolbar';

/** What the controls show, and how they report. */
export interface Editor {
  readonly brand: Brand;
  /** The brand before the last press that replaced it. */
  readonly replaced?: Brand;
  /** Each colour property as the elements resolve it. */
  readonly swatches: Readonly<Record<string, string>>;
  /** The value of each property that the pasted CSS or a control sets. */
  readonly values: Readonly<Record<string, string>>;
  /** Changes the brand. With `replaces`, the old one can be had back. */
  change(brand: Brand, replaces?: boolean): void;
  say(message: string): void;
}

type Property = (typeof PROPERTIES)[number];

const MOST_FAULTS = 6;

const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

/** A slider's greatest value and its step, by unit. */
const RANGES: Record<string, readonly [max: number, step: number]> = { px: [16, 1], em: [2, 0.125], s: [1, 0.05] };

function picker({ name, kind, default: fallback }: Property, editor: Editor, set: (value: string) => void): unknown {
  if (kind === 'colour')
    return html`<input
      type="color"
      aria-label="Pick ${name}"
      .value=${editor.swatches[name] ?? '#000000'}
      @input=${(event: Event) => set(valueOf(event))}
    />`;
  const measures = [editor.brand.properties[name], editor.values[name], fallback];
  const [, amount, unit] = measures.map(each => /^([\d.]+)(px|em|s)$/.exec(each)).find(Boolean) ?? [];
  if (!unit) return nothing;
  return html`<input
    type="range"
    aria-label="Slide ${name}"
    max=${RANGES[unit][0]}
    step=${RANGES[unit][1]}
    .value=${live(amount)}
    @input=${(event: Event) => set(valueOf(event) + unit)}
  />`;
}

function propertyControl(property: Property, editor: Editor): TemplateResult {
  const { name, description } = property;
  const value = editor.brand.properties[name] ?? '';
  const fault = value.trim() && valueFault(name, value.trim());
  const set = (text: string): void =>
    editor.change({ ...editor.brand, properties: { ...editor.brand.properties, [name]: text } });
  return html`<div class="property ${property.kind}" title=${description.replaceAll('`', '')}>
    <label for=${name}>${name}</label>
    ${picker(property, editor, set)}
    <input
      id=${name}
      type="text"
      spellcheck="false"
      autocomplete="off"
      aria-invalid=${Boolean(fault)}
      placeholder=${editor.values[name] || (editor.swatches[name] ?? property.default ?? 'The page’s')}
      .value=${live(value)}
      @input=${(event: Event) => set(valueOf(event))}
    />
    ${fault ? html`<p class="fault">${fault}</p>` : nothing}
  </div>`;
}

/** A control for each custom property. */
export const propertyControls = (editor: Editor): TemplateResult[] =>
  PROPERTIES.map(property => propertyControl(property, editor));

/** The box for pasted CSS, with its mistakes. */
export function cssControl(editor: Editor, faults: readonly Piece[]): TemplateResult {
  return html`
    <textarea
      id="css"
      aria-label="Your CSS"
      rows="6"
      wrap="off"
      spellcheck="false"
      placeholder="math-quiz::part(key) { border-radius: 50% }"
      aria-invalid=${faults.length > 0}
      aria-describedby="css-faults"
      .value=${live(editor.brand.css)}
      @input=${(event: Event) => editor.change(withPasted(editor.brand, valueOf(event)))}
    ></textarea>
    <div id="css-faults" role="status">
      ${faults.slice(0, MOST_FAULTS).map(({ line, text }) => html`<p class="fault">Line ${line}: ${text}</p>`)}
      ${faults.length > MOST_FAULTS ? html`<p class="fault">And ${faults.length - MOST_FAULTS} more.</p>` : nothing}
    </div>
  `;
}

function slotControl(name: string, purpose: string, editor: Editor): TemplateResult {
  const set = (markup: string): void =>
    editor.change({ ...editor.brand, slots: { ...editor.brand.slots, [name]: markup } });
  async function pick({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files;
    input.value = '';
    if (file) await imageMarkup(file, name).then(set, () => editor.say(`${file.name} is not a picture.`));
  }
  return html`<div class="slot">
    <label for="slot-${name}">${name} slot</label>
    <label class="file">
      Pick an image
      <input type="file" accept="image/*" aria-label="Pick an image for ${name}" @change=${pick} />
    </label>
    <textarea
      id="slot-${name}"
      rows="2"
      spellcheck="false"
      placeholder="${purpose} Paste SVG, HTML or text."
      .value=${live(editor.brand.slots[name] ?? '')}
      @input=${(event: Event) => set(valueOf(event))}
    ></textarea>
  </div>`;
}

/** A box and a file picker for each slot. */
export function slotControls(editor: Editor): TemplateResult {
  const markup = (): string[] => slottedOf(editor.brand).map(element => `${element.outerHTML}\n`);
  return html`
    ${Object.entries(SLOTS).map(([name, purpose]) => slotControl(name, purpose, editor))}
    <button
      ?disabled=${!Object.values(editor.brand.slots).some(each => each.trim())}
      @click=${() => saveFile('slots.html', markup().join(''), 'text/html')}
    >
      Download slots.html
    </button>
  `;
}

/** The buttons that start, download and clear a brand. */
export function brandButtons(editor: Editor): TemplateResult {
  const { brand, replaced } = editor;
  const theme = themeOf(brand);
  // A page that is not UTF-8 would misread a font's name, or a `content`.
  const charset = /^[ -~\s]*$/.test(theme) || theme.startsWith('@charset') ? '' : '@charset "utf-8";\n';
  return html`
    <p class="row">
      <button class="main" ?disabled=${!theme} @click=${() => saveFile('theme.css', charset + theme, 'text/css')}>
        Download theme.css
      </button>
      <button ?disabled=${!isBranded(brand)} @click=${() => editor.change(NO_BRAND, true)}>Clear brand</button>
      ${replaced ? html`<button @click=${() => editor.change(replaced)}>Undo</button>` : nothing}
    </p>
    <p class="row" role="group" aria-label="Start from">
      <span class="hint">Start from</span>
      ${Object.entries(THEMES).map(
        ([name, css]) =>
          html`<button class="theme" @click=${() => editor.change({ ...brand, properties: {}, css }, true)}>
            ${name}
          </button>`,
      )}
    </p>
  `;
}
