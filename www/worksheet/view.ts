import { html, nothing, type TemplateResult } from 'lit/html.js';
import { qrPicture } from '../../src/browser/qr-picture';
import { range } from '../../src/engine/core/numbers';
import { mathsFor } from '../../src/locales/maths';
import { piecesOf } from '../../src/locales/questions';
import type { SheetTranslator } from './translator';
import type { Worksheet } from './worksheet';

type Pieces = ReturnType<typeof piecesOf>;

/** The most questions that leave space to write on one page. */
const MAX_ON_PAGE = 30;
const COLUMNS = { questions: 2, key: 4 };

/** A link's QR code, or null when the link is too long for one. */
export function qrFor(link: string, label: string): SVGElement | null {
  try {
    const picture = qrPicture(link, label);
    // A longer link has more squares, and each must stay large enough for a camera.
    picture.style.setProperty('--squares', `${(picture as SVGSVGElement).viewBox.baseVal.width}`);
    return picture;
  } catch {
    return null;
  }
}

/**
 * The CSS variables from which `worksheet.css` sizes a list's rows and figures. Set them as the `style` property,
 * because a strict content security policy blocks the attribute.
 */
function sizeVariables(all: readonly Pieces[], shown: number, columns: number): string {
  const longest = (length: (pieces: Pieces) => number): number => Math.max(...all.map(length));
  const [length, digits] = [longest(pieces => pieces.join('').length), longest(([, answer]) => answer.length)];
  return `--rows: ${Math.ceil(shown / columns)}; --length: ${length}; --digits: ${digits}`;
}

function item(i18n: SheetTranslator, place: number, [before, , after]: Pieces, answer: TemplateResult): TemplateResult {
  return html`<li><span class="place">${i18n.number(place + 1)}</span><span class="sum" dir="ltr" translate="no">${before}${answer}${after}</span></li>`;
}

function versionOf({ text }: SheetTranslator, { version }: Worksheet): string | undefined {
  return version === undefined ? undefined : text('sheetVersion', { n: version });
}

const blank = (className: string, label: string, filled: unknown = nothing): TemplateResult =>
  html`<p class=${className}>${label} <span>${filled}</span></p>`;

function questionPages(
  i18n: SheetTranslator,
  sheet: Worksheet,
  all: readonly Pieces[],
  qr: Node | null,
): TemplateResult[] {
  const { text, number } = i18n;
  const total = Math.ceil(all.length / MAX_ON_PAGE);
  const each = Math.ceil(all.length / total);
  return range(0, total - 1).map(page => {
    const shown = all.slice(page * each, (page + 1) * each);
    const notes = [versionOf(i18n, sheet), total > 1 && text('sheetPage', { n: page + 1, total })].filter(Boolean);
    return html`
      <section class="paper questions">
        <header>
          <div>
            <h2><bdi>${sheet.title}</bdi></h2>
            <p class="notes">${notes.join(' · ')}</p>
            <div class="blanks">
              ${blank('name', text('sheetName'), html`<bdi translate="no">${sheet.name}</bdi>`)}
              ${page === 0 ? [blank('date', text('sheetDate')), blank('score', text('sheetScore'), `/ ${number(all.length)}`)] : nothing}
            </div>
          </div>
          ${page === 0 && qr ? html`<figure>${qr}<figcaption>${text('sheetScan')}</figcaption></figure>` : nothing}
        </header>
        <ol .style=${sizeVariables(all, shown.length, COLUMNS.questions)}>
          ${shown.map((pieces, i) => item(i18n, page * each + i, pieces, html`<span class="box"></span>`))}
        </ol>
      </section>
    `;
  });
}

function answerKey(i18n: SheetTranslator, sheet: Worksheet, all: readonly Pieces[]): TemplateResult {
  const names = [i18n.text('sheetKey'), sheet.title, sheet.name, versionOf(i18n, sheet)].filter(Boolean);
  return html`
    <div class="key">
      <h2>${names.map((name, i) => html`${i > 0 ? ' · ' : ''}<bdi>${name}</bdi>`)}</h2>
      <ol .style=${sizeVariables(all, all.length, COLUMNS.key)}>
        ${all.map((pieces, i) => item(i18n, i, pieces, html`<b>${pieces[1]}</b>`))}
      </ol>
    </div>
  `;
}

/** The pages of some worksheets, then their answer keys on pages of their own. `symbols` is the raw setting. */
export function worksheetPages(i18n: SheetTranslator, sheets: readonly Worksheet[], symbols?: string): TemplateResult {
  const maths = mathsFor(i18n, symbols);
  const written = sheets.map(({ questions }) =>
    questions.map(question => piecesOf(i18n, maths, question as Parameters<typeof piecesOf>[2])),
  );
  // Versions share a link, and its code takes a while to work out.
  const codes = new Map(
    [...new Set(sheets.map(({ link }) => link))].map(link => [link, qrFor(link, i18n.text('sheetScan'))]),
  );
  return html`
    <div class="worksheets" lang=${i18n.lang} dir=${i18n.dir}>
      ${sheets.map((sheet, i) => questionPages(i18n, sheet, written[i], codes.get(sheet.link)?.cloneNode(true) ?? null))}
      <section class="paper keys">${sheets.map((sheet, i) => answerKey(i18n, sheet, written[i]))}</section>
    </div>
  `;
}

/** What a teacher should know before printing QR codes that pupils cannot open. */
export const LOCAL_CODE_WARNING =
  'This site is only on your computer, so the QR code will not work for pupils. The questions print as they are.';
