import { html, nothing, type TemplateResult } from 'lit/html.js';

/** A row of a table. Its first cell is its heading. With the names of its `columns`, a style sheet can lay it out as a card. */
export function row([heading, ...cells]: readonly unknown[], columns: readonly string[] = []): TemplateResult {
  const td = (cell: unknown, i: number): TemplateResult =>
    html`<td class=${cell === nothing ? 'empty' : nothing} data-label=${columns[i + 1] ?? nothing}>${cell}</td>`;
  return html`<tr><th scope="row">${heading}</th>${cells.map(td)}</tr>`;
}

/** A table around rows that are already drawn. It scrolls sideways by itself where it is too wide. */
export function tableOfRows(label: string, header: readonly unknown[], rows: unknown): TemplateResult {
  return html`
    <div class="scroll" role="group" tabindex="0" aria-label=${label}>
      <table>
        <thead><tr>${header.map(cell => html`<th scope="col">${cell}</th>`)}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </div>
  `;
}

/** A table of cells. */
export function table(
  label: string,
  header: readonly unknown[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return tableOfRows(
    label,
    header,
    rows.map(cells => row(cells)),
  );
}
