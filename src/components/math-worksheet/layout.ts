// Chooses the columns and the type size with which a list fits its page. A browser does not say what the paper is until
// it prints, so this works from estimates, for both ways up. Lengths are millimetres on A4: smaller paper scales them.
import { range } from '../../engine/core/numbers';

/** What decides the space that a question takes. */
export interface Extent {
  /** About how many digits wide it is, without its answer boxes. */
  readonly length: number;
  readonly boxes: number;
  /** Whether it has a fraction or ten-frames. */
  readonly isTall: boolean;
  /** Whether an answer box is the top or the bottom of a fraction. */
  readonly hasBoxInFraction: boolean;
}

/** How one kind of list is set. */
interface ListStyle {
  /** The largest type size. */
  readonly font: number;
  /** The numbers of columns to try on each page, the best first. */
  readonly columns: Readonly<Record<Orientation, readonly number[]>>;
  /** The width of a question's number and the space between columns, for a type size. */
  readonly indent: (font: number) => number;
  /** The least height of a row, and the least space under it, for a type size. */
  readonly row: (font: number) => readonly [height: number, gap: number];
}

/** A list, and what else is on its page. */
export interface ListToFit {
  readonly extents: readonly Extent[];
  /** The length of the longest answer on the sheet, from which every box takes its width. */
  readonly digits: number;
  /** The height of all that is above the list. */
  readonly above: number;
}

interface Layout {
  readonly columns: number;
  readonly font: number;
  readonly height: number;
  /** Higher for larger type, and for fewer wrapped lines. */
  readonly score: number;
}

/** The area that A4, Letter and A5 all have within ordinary margins. `math-worksheet.css` has the same numbers. */
const PAGES = { portrait: { width: 186, height: 236 }, landscape: { width: 273, height: 172 } };

type Orientation = keyof typeof PAGES;

// In ems of a wide typeface, so that the estimates err on the safe side.
const DIGIT_WIDTH = 0.6;
const LINE_HEIGHT = 1.25;
const TALL_HEIGHT = 2;

/** The share of a line that is filled before it wraps at a space. */
const LINE_FILL = 0.88;
const SMALLEST_FONT = 2.2;
/** Type that is larger than this is hardly easier to read. */
const COMFORTABLE_FONT = 5.4;
const FONT_STEP = 0.2;
/** The most space that is added to a row when a page has few. */
const MAX_ROW_STRETCH = 12;

/** The list that a pupil fills in. */
export const QUESTION_LIST: ListStyle = {
  font: 8,
  columns: { portrait: [2, 1, 3], landscape: [3, 2, 4, 1] },
  indent: () => 13,
  row: () => [7.5, 0.6],
};

/** The list of an answer key. */
export const KEY_LIST: ListStyle = {
  font: 4.4,
  columns: { portrait: [4, 3, 2], landscape: [6, 5, 4, 3] },
  indent: font => 2.8 * font,
  row: font => [0, 0.25 * font],
};

/** The space for a box, with its margins. Handwriting does not shrink with the type, so a box shrinks less. */
function boxFor(font: number, digits: number): { width: number; height: number } {
  return { width: Math.max(9 + 1.5 * font, (digits + 1) * (1.6 + 0.4 * font)), height: 3.8 + font };
}

function layOut(style: ListStyle, list: ListToFit, width: number, columns: number, font: number): Layout {
  const box = boxFor(font, list.digits);
  const lineWidth = width / columns - style.indent(font);
  const [leastHeight, gap] = style.row(font);
  const rows = Array<number>(Math.ceil(list.extents.length / columns)).fill(leastHeight);
  let wraps = 0;
  list.extents.forEach(({ length, boxes, isTall, hasBoxInFraction }, i) => {
    const filled = (length * DIGIT_WIDTH * font + boxes * box.width) / lineWidth;
    const lines = filled > 1 ? Math.ceil(filled / LINE_FILL) : 1;
    const line = font * (isTall ? TALL_HEIGHT : LINE_HEIGHT);
    const boxLine = hasBoxInFraction ? 0.8 * box.height + 1.2 * font : Math.max(line, box.height);
    const height = lines * line + Math.min(lines, boxes) * (boxLine - line);
    rows[i % rows.length] = Math.max(rows[i % rows.length], height);
    wraps += lines - 1;
  });
  // The first wrapped line costs the most, so that one is not taken for a slightly larger type.
  const legibility = Math.min(font, COMFORTABLE_FONT + 0.1 * (font - COMFORTABLE_FONT));
  const score = legibility / (1 + 0.5 * Math.sqrt(wraps / list.extents.length));
  return { columns, font, score, height: rows.reduce((sum, row) => sum + row + gap, 0) };
}

/** The best layout that fits. Where none does, it is the lowest, which runs on to another page. */
function bestLayout(style: ListStyle, list: ListToFit, orientation: Orientation): Layout & { fits: boolean } {
  const { width, height } = PAGES[orientation];
  const layouts = range(0, Math.round((style.font - SMALLEST_FONT) / FONT_STEP)).flatMap(step =>
    style.columns[orientation].map(columns => layOut(style, list, width, columns, style.font - step * FONT_STEP)),
  );
  const [best] = layouts.filter(layout => layout.height <= height - list.above).sort((a, b) => b.score - a.score);
  return { ...(best ?? layouts.sort((a, b) => a.height - b.height)[0]), fits: best !== undefined };
}

/** The custom properties from which `math-worksheet.css` sets a list, and whether it fits one page both ways up. */
export function fitList(style: ListStyle, list: ListToFit): { variables: Record<string, string>; fits: boolean } {
  const variables: Record<string, string> = {};
  let fitsBoth = true;
  for (const orientation of Object.keys(PAGES) as Orientation[]) {
    const { columns, font, height, fits } = bestLayout(style, list, orientation);
    const rows = Math.ceil(list.extents.length / columns);
    const box = boxFor(font, list.digits);
    const values = { columns, rows, font, box: box.width, tallest: height + rows * MAX_ROW_STRETCH };
    for (const [name, value] of Object.entries(values)) variables[`--_${orientation}-${name}`] = `${+value.toFixed(2)}`;
    fitsBoth &&= fits;
  }
  return { variables, fits: fitsBoth };
}
