import { msg } from '@lit/localize';
import { unparse } from 'papaparse';
import { range } from '../../../src/engine/core/numbers';
import { plainText } from '../../../src/engine/core/plain-text';
import { cachedByText } from '../markbook/cached';

/** The signs that a spreadsheet expects. Excel takes them from the computer's language. */
export interface Dialect {
  readonly label: string;
  readonly separator: ',' | ';';
  readonly decimal: '.' | ',';
}

/** The dialects that a teacher can choose from. */
export const DIALECTS = {
  comma: { label: msg('Commas, 2.5', { desc: 'A CSV format. Keep 2.5 as it is.' }), separator: ',', decimal: '.' },
  semicolon: {
    label: msg('Semicolons, 2,5', { desc: 'A CSV format. Keep 2,5 as it is.' }),
    separator: ';',
    decimal: ',',
  },
  'semicolon-point': {
    label: msg('Semicolons, 2.5', { desc: 'A CSV format. Keep 2.5 as it is.' }),
    separator: ';',
    decimal: '.',
  },
} as const satisfies Record<string, Dialect>;

/** The name of a dialect. */
export type DialectName = keyof typeof DIALECTS;

/** Text, a number, a date written as `2026-03-02`, or an empty cell. */
export type Cell = string | number | { readonly date: string } | null;

/** The dialect of a language tag, such as the browser's. */
export function dialectFor(lang: string): DialectName {
  if (new Intl.NumberFormat(lang, { numberingSystem: 'latn' } as Intl.NumberFormatOptions).format(2.5).includes(','))
    return 'semicolon';
  return /^ar\b|-(CH|LI)\b/.test(lang) ? 'semicolon-point' : 'comma';
}

/** The letters that can be part of a number, a time or a date: 1e5, 3 pm, 3月5日. */
const NUMBER_WORDS = /^(e|[ap]m?|[年月日時时分秒년월일])$/;

function monthNames(lang: string): string[] {
  return ['en', lang].flatMap(tag =>
    (['long', 'short'] as const).flatMap(month => {
      const names = new Intl.DateTimeFormat(tag, { month, calendar: 'gregory' });
      return range(0, 11).map(index => names.format(new Date(2000, index, 15)).toLowerCase());
    }),
  );
}

/** Whether a spreadsheet would run some text, or change it into a number, a date or a truth value. */
function wouldChange(text: string, months: readonly string[]): boolean {
  const plain = plainText(text).toLowerCase();
  if (/^[=+\-@#]|^(true|false)$/.test(plain) || /^[\t\r\n]/.test(text)) return true;
  const isMonth = (word: string): boolean => word.length > 2 && months.some(month => month.startsWith(word));
  const words = plain.match(/[\p{L}\p{M}]+/gu) ?? [];
  return /\d/.test(plain) && words.every(word => NUMBER_WORDS.test(word) || isMonth(word));
}

/** How many cells go into one piece of a file. */
const PIECE_CELLS = 20_000;

/**
 * A CSV file that Excel opens as meant, in pieces, since a large one is longer than a string can be. It starts with a byte order
 * mark, without which Excel does not read UTF-8. Text that would not stay text gets an apostrophe in front; `lang` names the months.
 */
export function* csvPieces(
  rows: Iterable<readonly Cell[]>,
  { separator, decimal }: Dialect,
  lang: string,
): Generator<{ text: string; rows: number }> {
  const months = monthNames(lang);
  // The same names and questions fill thousands of rows, so each text is checked only once.
  const asText = cachedByText(text => (wouldChange(text, months) ? `'${text}` : text));
  const write = (cell: Cell): string => {
    if (cell && typeof cell === 'object') return cell.date;
    return typeof cell === 'string' ? asText(cell) : String(cell ?? '').replace('.', decimal);
  };
  // LibreOffice splits at all three of these, whichever one the file uses.
  const quotes = (text: string): boolean => /[,;\t]/.test(text);
  let piece: string[][] = [];
  const finish = (): { text: string; rows: number } => ({
    text: `${unparse(piece, { delimiter: separator, quotes })}\r\n`,
    rows: piece.length,
  });
  yield { text: '\ufeff', rows: 0 };
  for (const row of rows) {
    if (piece.push(row.map(write)) * row.length < PIECE_CELLS) continue;
    yield finish();
    piece = [];
  }
  if (piece.length > 0) yield finish();
}
