// Draws the tiles, and the report on their contrast.
import { html, nothing, type TemplateResult } from 'lit';
import { worstOf, type Warning } from './contrast';
import type { Tile } from './tile';
import type { Wall } from './wall';

const MOST_WARNINGS = 40;

// Rounded down, so that 4.49 does not read as enough.
const figures = ({ ratio, needed }: Warning): string =>
  `${(Math.floor(ratio * 10) / 10).toFixed(1)}:1, needs ${needed}:1`;

function tileView(wall: Wall, tile: Tile, isShown: boolean, warnings: Warning[]): TemplateResult {
  const details = warnings.map(warning => `${warning.what} ${figures(warning)}`).join('\n');
  return html`<figure data-screen=${tile.name} data-state=${tile.state} ?inert=${!isShown}>
    <figcaption>
      <span class="name">${tile.name.replace(`${tile.tag}: `, '')}</span>
      ${warnings.length > 0 ? html`<span class="badge" title=${details}>Low contrast</span>` : nothing}
      <button aria-label="Replay ${tile.name}" title="Replay" @click=${() => wall.replay(tile)}>↻</button>
    </figcaption>
    ${tile.stage} ${tile.state === 'failed' ? html`<p class="fault">Not reached. ${tile.failure}</p>` : nothing}
  </figure>`;
}

/** The tiles under their elements' names. Only those whose name has every word of `search` are shown. */
export function tilesView(wall: Wall, search: string): TemplateResult {
  const words = search.toLowerCase().split(/\s+/);
  const isFound = (tile: Tile): boolean => words.every(word => tile.name.toLowerCase().includes(word));
  const judged = new Set(wall.judged);
  const sections = [...new Set(wall.tiles.map(tile => tile.tag))].map(tag => {
    const tiles = wall.tiles.filter(tile => tile.tag === tag);
    return html`<section>
      <h2 ?hidden=${!tiles.some(isFound)}>&lt;${tag}&gt;</h2>
      ${tiles.map(tile => tileView(wall, tile, isFound(tile), judged.has(tile) ? tile.warnings : []))}
    </section>`;
  });
  return html`${sections}${wall.tiles.some(isFound) ? nothing : html`<p class="hint">No screen has “${search}” in its name.</p>`}`;
}

/** The warnings about the properties, and about the texts on the screens that have been seen. `find` shows a screen. */
export function contrastView(wall: Wall, pairs: readonly Warning[], find: (name: string) => void): TemplateResult {
  const { judged, tiles, isChecking } = wall;
  const texts = worstOf(judged.flatMap(tile => tile.warnings.map(warning => ({ ...warning, tile }))));
  const count = pairs.length + texts.length;
  const failed = tiles.filter(tile => tile.state === 'failed').length;
  return html`
    <p class="row">
      <strong role="status" class=${count > 0 ? 'fault' : 'good'}>
        ${count === 0 ? 'No contrast warnings' : `${count} contrast warning${count > 1 ? 's' : ''}`}
      </strong>
      <span class="hint checked">in ${judged.length} of ${tiles.length} screens</span>
    </p>
    <ul class="warnings" aria-label="Contrast warnings" tabindex="0" ?hidden=${count === 0}>
      ${pairs.map(pair => html`<li><code>${pair.what}</code> ${figures(pair)}</li>`)}
      ${texts.slice(0, MOST_WARNINGS).map(
        text =>
          html`<li>
            <button title="Show ${text.tile.name}" @click=${() => find(text.tile.name)}>${text.what}</button>
            ${figures(text)}
          </li>`,
      )}
      ${texts.length > MOST_WARNINGS ? html`<li>And ${texts.length - MOST_WARNINGS} more.</li>` : nothing}
    </ul>
    <button ?disabled=${judged.length + failed >= tiles.length} @click=${() => wall.check(!isChecking)}>
      ${isChecking ? 'Stop checking' : 'Check every screen'}
    </button>
  `;
}
