import { msg, str } from '@lit/localize';
import { saveFile } from '../../../src/browser/save-file';
import { plural, teacherLanguage } from '../../../src/locales/teacher/language';
import { canonicalLang } from '../../../src/locales/translator';
import { LibraryError, loadLibrary } from '../../shared/load-library';
import { rowsByAnswer, rowsByPupil } from '../report/csv-rows';
import { CSV_WORDS, type CsvWords } from '../report/csv-words';
import type { ClassReport } from '../report/report';
import { csvPieces, DIALECTS, type Cell } from '../report/spreadsheet';
import type { ClassPage } from './class-page';
import { progressListener } from './progress';

/** The most rows that a sheet has in Excel and LibreOffice. */
const SHEET_ROWS = 2 ** 20;

interface CsvKind {
  readonly fileName: string;
  /** The name of a file in the teacher's language. */
  readonly translatedName: string;
  readonly rowsOf: (report: ClassReport, words: CsvWords) => Iterable<Cell[]>;
  /** About how many rows it has. */
  readonly sizeOf: (report: ClassReport) => number;
}

/** The two CSV files. */
export const CSV_FILES = {
  byPupil: {
    fileName: 'class-by-pupil.csv',
    translatedName: `${msg('class-by-pupil', { desc: 'A file’s name.' })}.csv`,
    rowsOf: rowsByPupil,
    sizeOf: ({ pupils, absent }) => pupils.length + absent.length,
  },
  byAnswer: {
    fileName: 'class-by-answer.csv',
    translatedName: `${msg('class-by-answer', { desc: 'A file’s name.' })}.csv`,
    rowsOf: rowsByAnswer,
    sizeOf: ({ tries }) => tries.reduce((sum, { answered }) => sum + answered, 0),
  },
} satisfies Record<string, CsvKind>;

/**
 * Saves the report as a CSV file. Teachers' own sheets rely on its words, so it is in English unless they ask for their
 * language. A large one shows its progress, and the page goes on working meanwhile.
 */
export async function saveCsv(page: ClassPage, kind: CsvKind): Promise<void> {
  const { report, dialect, csvProgress, isCsvTranslated } = page.state;
  if (csvProgress !== null) return;
  const { rowsOf, sizeOf } = kind;
  const fileName = isCsvTranslated ? kind.translatedName : kind.fileName;
  page.update({ csvProgress: 0 });
  const onProgress = progressListener(share => page.update({ csvProgress: share }));
  const size = sizeOf(report) + 1;
  // The browser keeps a blob outside the page's memory.
  const blobs: Blob[] = [];
  let written = 0;
  try {
    const words = isCsvTranslated || teacherLanguage() === 'en' ? CSV_WORDS : await loadLibrary('english-csv');
    for (const { text, rows } of csvPieces(
      rowsOf(report, words),
      DIALECTS[dialect],
      canonicalLang(navigator.language),
    )) {
      blobs.push(new Blob([text]));
      await onProgress((written += rows) / size);
    }
    const file = new Blob(blobs);
    // A blob for which the browser had no space fails only when it is read.
    await file.slice(-1).arrayBuffer();
    saveFile(fileName, file, 'text/csv;charset=utf-8');
    if (written > SHEET_ROWS)
      page.update({
        statusText: plural(
          msg(
            '{fileName} has {count, plural, one {# row} other {# rows}}. A spreadsheet opens only the first {most, plural, one {# row} other {# rows}}.',
          ),
          { fileName, count: written, most: SHEET_ROWS },
        ),
      });
  } catch (error) {
    page.update({
      statusText:
        error instanceof LibraryError
          ? error.message
          : msg(str`The browser had no room for ${fileName}. Close other tabs or free some space, and try again.`),
    });
  } finally {
    page.update({ csvProgress: null });
  }
}
