import { html, type TemplateResult } from 'lit/html.js';

const PATHS = {
  back: 'M20 12H5m6-7-7 7 7 7',
  play: 'M8 5v14l11-7z',
  tick: 'm4 13 5 6L20 6',
  send: 'M12 15V3M6 9l6-6 6 6M4 16v5h16v-5',
  plant: 'M12 21V11m0 3C6 14 4 11 4 6c5 0 8 2 8 8m0-3c0-5 3-7 8-7 0 5-3 7-8 7',
};

/** A small picture for a child who cannot read. It says nothing to a screen reader. */
export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
