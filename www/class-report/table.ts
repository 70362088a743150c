import { html, type TemplateResult } from 'lit/html.js';

function row([heading, ...cells]: readonly unknown[]): TemplateResult {
  return html`<tr><th scope="row">${heading}</th>${cells.map(cell => html`<td>${cell}</td>`)}</tr>`;
}

/** A table that scrolls sideways by itself where it is too wide. The first cell of a row is its heading. */
export function table(
  label: string,
  header: readonly unknown[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return html`
    <div class="scroll" role="group" tabindex="0" aria-label=${label}>
      <table>
        <thead><tr>${header.map(cell => html`<th scope="col">${cell}</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    </div>
  `;
}
