/** The texts of `<math-worksheet>`, in English. */
export const enSheet = {
  sheetName: 'Name',
  sheetDate: 'Date',
  sheetScore: 'Score',
  sheetVersion: 'Version {n}',
  sheetPage: 'Page {n} of {total}',
  sheetKey: 'Answers',
  sheetScan: 'Scan to play',
};
