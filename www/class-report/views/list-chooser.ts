// Shows how a pasted list or a file was read, and lets the teacher read it another way.
import { msg } from '@lit/localize';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plural } from '../../../src/locales/teacher/language';
import { button } from '../../shared/button';
import { liveText } from '../../shared/page';
import { filledCells, columnIndexes } from '../class-list/cells';
import { nameOfRow, namesIn, type ListReading, type ListRow } from '../class-list/read-list';
import { cellsAt, columnName } from '../markbook/name-columns';
import { isolated } from '../markbook/names';
import { changeEncoding, changeReading, changeSheet } from '../page/class-list';
import type { ClassPage } from '../page/class-page';
import type { ListSource } from '../page/list-state';
import { encodingPicker } from './encoding-picker';
import { redrawnFor } from './common';

const PARTS = [msg('First name or whole name'), msg('Surname'), msg('Second surname')];

type Option = readonly [value: number | undefined, text: string];

function select(
  label: string,
  options: readonly Option[],
  chosen: number | undefined,
  onPick: (value: number | undefined) => void,
): TemplateResult {
  const pick = ({ target }: Event): void => onPick(options[(target as HTMLSelectElement).selectedIndex][0]);
  const drawn = options.map(
    ([value, text]) => html`<option .selected=${live(value === chosen)}>${liveText(text)}</option>`,
  );
  return html`<label>${label} <select @change=${pick}>${drawn}</select></label>`;
}

/** Each column that has anything in it, by its heading and its first pupil's cell. */
function columnOptions({ rows, headings }: ListReading): Option[] {
  const newRows = rows.filter(({ isListed }) => !isListed);
  const cells = [...newRows.filter(({ isPupil }) => isPupil), ...newRows].map(row => row.cells);
  return columnIndexes(cells).flatMap((at): Option[] => {
    const [example] = cellsAt(cells, at);
    return example ? [[at, `${isolated(columnName(headings, at))}: ${isolated(example)}`]] : [];
  });
}

function columnChoices(reading: ListReading, options: readonly Option[], page: ClassPage): TemplateResult {
  const columns = PARTS.map((_, part) => reading.columns[part]);
  const pick = (part: number, at: number | undefined): void => {
    // A column that is in use changes places, so that no name has one part twice.
    const moved = columns.map((other, i) =>
      i === part ? at : at !== undefined && other === at ? columns[part] : other,
    );
    changeReading(page, { columns: moved });
  };
  const selects = PARTS.slice(0, options.length).map((label, part) =>
    select(
      label,
      [[undefined, msg('None', { id: 'no-column', desc: 'No column holds this part of the names.' })], ...options],
      columns[part],
      at => pick(part, at),
    ),
  );
  const canSwap = columns[0] !== undefined && columns[1] !== undefined;
  return html`<div class="choices">${selects.slice(0, 2)} ${canSwap ? button(msg('Swap the order'), () => pick(0, columns[1])) : nothing} ${selects[2]}</div>`;
}

function rowChoices({ rows, columns }: ListReading, page: ClassPage): TemplateResult {
  const item = (row: ListRow): TemplateResult => {
    const [name, given] = [nameOfRow(row, columns), filledCells(row.cells).map(isolated).join(' · ')];
    const toggle = (): void =>
      changeReading(page, { rows: rows.map(each => (each === row ? { ...row, isPupil: !row.isPupil } : each)) });
    return html`
      <label translate="no">
        <input type="checkbox" .checked=${live(row.isPupil && name !== '')} ?disabled=${!name} @change=${toggle} />
        <bdi>${name || '–'}</bdi> <small>${given === isolated(name) ? '' : given}</small>
      </label>
    `;
  };
  return html`<div class="rows" role="group" aria-label=${msg('Rows that are pupils')}>${rows.map(item)}</div>`;
}

function fileChoices({ file, sheet }: ListSource, page: ClassPage): unknown {
  if (!file) return nothing;
  const sheets = file.sheets.map((each, at): Option => {
    const names = namesIn(each);
    return [
      at,
      plural(
        msg('{sheet, number}: {count, plural, one {# name} other {# names}}, from {first}', {
          desc: 'A spreadsheet’s sheet: its number, and the name that its list starts with.',
        }),
        { sheet: each.number, count: names.length, first: isolated(names[0]) },
      ),
    ];
  });
  return html`
    ${file.encoding ? redrawnFor([file.given], () => encodingPicker(file.encoding as string, picked => void changeEncoding(page, picked))) : nothing}
    ${sheets.length > 1 ? html`<div class="choices">${select(msg('Sheet', { id: 'spreadsheet-sheet', desc: 'One of a spreadsheet’s sheets.' }), sheets, sheet, at => changeSheet(page, at as number))}</div>` : nothing}
  `;
}

function summaryOf(count: number, leftOut: number, file?: string): string {
  const [all, some] =
    file === undefined
      ? [
          msg('{count, plural, one {# name read} other {# names read}}.'),
          msg(
            '{count, plural, one {# name read} other {# names read}}, and {leftOut, plural, one {# row left out} other {# rows left out}}.',
          ),
        ]
      : [
          msg('{count, plural, one {# name read} other {# names read}} from {file}.'),
          msg(
            '{count, plural, one {# name read} other {# names read}} from {file}, and {leftOut, plural, one {# row left out} other {# rows left out}}.',
          ),
        ];
  return plural(leftOut > 0 ? some : all, { count, leftOut, file: isolated(file ?? '') });
}

/** The names as they were read, with the choice of columns, rows, sheet and encoding. A plain typed list needs none. */
export function listChooser(source: ListSource, page: ClassPage): unknown {
  const { reading, file } = source;
  const options = columnOptions(reading);
  const { length } = namesIn(reading);
  const leftOut = reading.rows.length - length;
  if (!file && options.length < 2 && leftOut === 0 && !source.isChanged) return nothing;
  return html`
    <div id="list-chooser" role="group" aria-label=${msg('How the names were read')}>
      <p><strong>${liveText(summaryOf(length, leftOut, file?.given.name))}</strong> ${msg('Only the ticked names are stored.')}</p>
      ${fileChoices(source, page)} ${options.length > 1 ? columnChoices(reading, options, page) : nothing}
      ${rowChoices(reading, page)}
    </div>
  `;
}
