// Whole XLSX and ODS files, with all the parts that a spreadsheet program needs to open them.
import { utils, write } from '@e965/xlsx';

function workbookOf(bookType, sheets) {
  const book = utils.book_new();
  for (const rows of sheets) utils.book_append_sheet(book, utils.aoa_to_sheet(rows, { UTC: true }));
  return write(book, { type: 'buffer', bookType, bookSST: true, compression: true });
}

/** An XLSX file with a sheet for each list of rows. */
export const asXlsx = (...sheets) => workbookOf('xlsx', sheets);

/** An ODS file with a sheet for each list of rows. */
export const asOds = (...sheets) => workbookOf('ods', sheets);

/** An Excel 97 file with a sheet for each list of rows. */
export const asXls = (...sheets) => workbookOf('biff8', sheets);
