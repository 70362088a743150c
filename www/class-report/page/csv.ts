import { saveFile } from '../../../src/browser/save-file';
import { counted } from '../../../src/locales/teacher/phrases';
import { canonicalLang } from '../../../src/locales/translator';
import { rowsByAnswer, rowsByPupil } from '../report/csv-rows';
import type { ClassReport } from '../report/report';
import { csvPieces, DIALECTS, type Cell } from '../report/spreadsheet';
import type { ClassPage } from './class-page';
import { progressListener } from './progress';

/** The most rows that a sheet has in Excel and LibreOffice. */
const SHEET_ROWS = 2 ** 20;

interface CsvKind {
  readonly fileName: string;
  readonly rowsOf: (report: ClassReport) => Iterable<Cell[]>;
  /** About how many rows it has. */
  readonly sizeOf: (report: ClassReport) => number;
}

/** The two CSV files. */
export const CSV_FILES = {
  byPupil: {
    fileName: 'class-by-pupil.csv',
    rowsOf: rowsByPupil,
    sizeOf: ({ pupils, absent }) => pupils.length + absent.length,
  },
  byAnswer: {
    fileName: 'class-by-answer.csv',
    rowsOf: rowsByAnswer,
    sizeOf: ({ tries }) => tries.reduce((sum, { answered }) => sum + answered, 0),
  },
} satisfies Record<string, CsvKind>;

/** Saves the report as a CSV file. A large one shows its progress, and the page goes on working meanwhile. */
export async function saveCsv(page: ClassPage, { fileName, rowsOf, sizeOf }: CsvKind): Promise<void> {
  const { report, dialect, csvProgress } = page.state;
  if (csvProgress !== null) return;
  page.update({ csvProgress: 0 });
  const onProgress = progressListener(share => page.update({ csvProgress: share }));
  const size = sizeOf(report) + 1;
  // The browser keeps a blob outside the page's memory.
  const blobs: Blob[] = [];
  let written = 0;
  try {
    for (const { text, rows } of csvPieces(rowsOf(report), DIALECTS[dialect], canonicalLang(navigator.language))) {
      blobs.push(new Blob([text]));
      await onProgress((written += rows) / size);
    }
    const file = new Blob(blobs);
    // A blob for which the browser had no space fails only when it is read.
    await file.slice(-1).arrayBuffer();
    saveFile(fileName, file, 'text/csv;charset=utf-8');
    if (written > SHEET_ROWS)
      page.update({
        statusText: `${fileName} has ${counted(written, 'row')}. A spreadsheet opens only the first ${counted(SHEET_ROWS, 'row')}.`,
      });
  } catch {
    page.update({
      statusText: `The browser had no room for ${fileName}. Close other tabs or free some space, and try again.`,
    });
  } finally {
    page.update({ csvProgress: null });
  }
}
