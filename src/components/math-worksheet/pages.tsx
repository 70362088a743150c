// The pages that a pupil fills in, and the answer keys.
import { h, type VNode } from '@stencil/core';
import type { QrCode } from '../../browser/qr-picture';
import { range } from '../../engine/core/numbers';
import type { Sheet } from '../../engine/games/worksheet';
import { UNTRANSLATED, type Content } from '../../ui/frame/box';
import { answeredItem, askedItem, longestAnswer, type Item } from './items';
import { fitList, KEY_LIST, QUESTION_LIST } from './layout';
import type { SheetView } from './view';

/** The most questions that leave space to write on one page. */
const MAX_ON_PAGE = 30;

/** From this many characters, a heading or a name is set smaller. */
const LONG_TEXT = 36;

// Heights in the millimetres of `layout.ts`.
const HEADER_HEIGHT = 36;
const KEY_HEADING_HEIGHT = 12;
const QR_CAPTION_HEIGHT = 8;

/** A longer link has more squares, and each must stay large enough for a camera. */
const qrWidth = ({ size }: QrCode): number => Math.min(Math.max(30, size * 0.4), 56);

const headingOf = ({ i18n }: SheetView, sheet: Sheet): string => sheet.heading ?? i18n.text('quizTitle');

/** The height that a long heading and name add by wrapping. */
const wrappedHeight = ({ heading, player }: Sheet): number => `${heading ?? ''}${player ?? ''}`.length / 12;

function versionOf({ i18n }: SheetView, { version }: Sheet): string | null {
  return version === null ? null : i18n.text('sheetVersion', { n: version });
}

/** Items shared evenly between the fewest pages. */
function inPages(items: readonly Item[]): Item[][] {
  const total = Math.ceil(items.length / MAX_ON_PAGE);
  const each = Math.ceil(items.length / total);
  return range(0, total - 1).map(page => items.slice(page * each, (page + 1) * each));
}

function blank(name: string, label: string, filled?: Content): VNode {
  return (
    <p part={`blank ${name}-blank`} class={name}>
      {label}
      <span part="blank-line" class="line">
        {filled}
      </span>
    </p>
  );
}

function qrFigure({ i18n }: SheetView, code: QrCode): VNode {
  const label = i18n.text('sheetScan');
  return (
    <figure part="qr" style={{ '--_side': `${qrWidth(code)}` }}>
      <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label}>
        <path d={code.squares} />
      </svg>
      <figcaption>{label}</figcaption>
    </figure>
  );
}

/** The top of a page. Only the first has the date and the score. */
function header(view: SheetView, sheet: Sheet, page: number, total: number): VNode {
  const { text, number } = view.i18n;
  const { player, questions } = sheet;
  const heading = headingOf(view, sheet);
  const notes = [versionOf(view, sheet), total > 1 && text('sheetPage', { n: page + 1, total })].filter(Boolean);
  const name = player && (
    <bdi {...UNTRANSLATED} class={{ long: player.length > LONG_TEXT }}>
      {player}
    </bdi>
  );
  return (
    <div class="details">
      <h2 part="page-heading" class={{ long: heading.length > LONG_TEXT }}>
        <bdi>{heading}</bdi>
      </h2>
      {notes.length > 0 && <p part="page-note">{notes.join(' · ')}</p>}
      <div class="blanks">
        {blank('name', text('sheetName'), name)}
        {page === 0 && blank('date', text('sheetDate'))}
        {page === 0 && blank('score', text('sheetScore'), `/ ${number(questions.length)}`)}
      </div>
    </div>
  );
}

/** The pages of one sheet. The QR code goes on the first. */
export function questionPages(view: SheetView, sheet: Sheet, qr: QrCode | null): VNode[] {
  const digits = longestAnswer(sheet.questions);
  const pages = inPages(sheet.questions.map((question, place) => askedItem(view, question, place)));
  return pages.map((extents, page) => {
    const code = page === 0 && qr;
    const above = Math.max(HEADER_HEIGHT + wrappedHeight(sheet), code ? qrWidth(code) + QR_CAPTION_HEIGHT : 0);
    return (
      <section part="page" class="paper questions">
        <div class="top">
          {header(view, sheet, page, pages.length)}
          {code && qrFigure(view, code)}
        </div>
        <ol style={fitList(QUESTION_LIST, { extents, digits, above }).variables}>{extents.map(({ node }) => node)}</ol>
      </section>
    );
  });
}

/** A sheet's key, which is never split between pages. One that is too long for a page becomes a key for each page. */
function answerKey(view: SheetView, sheet: Sheet): VNode[] {
  const names = [view.i18n.text('sheetKey'), headingOf(view, sheet), sheet.player, versionOf(view, sheet)];
  const items = sheet.questions.map((question, place) => answeredItem(view, question, place));
  const fit = (extents: Item[]): ReturnType<typeof fitList> & { extents: Item[] } => ({
    extents,
    ...fitList(KEY_LIST, { extents, digits: 0, above: KEY_HEADING_HEIGHT + wrappedHeight(sheet) }),
  });
  const whole = fit(items);
  return (whole.fits ? [whole] : inPages(items).map(fit)).map(({ extents, variables }) => (
    <div part="answer-key" class="key">
      <h2 part="key-heading">{names.filter(Boolean).map((name, i) => [i > 0 && ' · ', <bdi>{name}</bdi>])}</h2>
      <ol style={variables}>{extents.map(({ node }) => node)}</ol>
    </div>
  ));
}

/** The keys of some sheets, as many to a page as fit. */
export function keyPages(view: SheetView, sheets: readonly Sheet[]): VNode {
  return (
    <section part="page keys" class="paper keys" key="keys">
      {sheets.map(sheet => answerKey(view, sheet))}
    </section>
  );
}
