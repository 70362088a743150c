import { configureLocalization } from '@lit/localize';
import { expect, test, vi } from 'vitest';
import { saveFile } from '../../../src/browser/save-file';
import french from '../../../src/locales/languages/fr';
import { registerLocale } from '../../../src/locales/loaded-languages';
import { setTeacherLanguage } from '../../../src/locales/teacher/language';

vi.mock('../../../src/browser/save-file');

vi.stubGlobal('window', new EventTarget());
const loadLocale = async () => ({ templates: { 'csv-try': 'Essai' } });
await configureLocalization({ sourceLocale: 'en', targetLocales: ['fr'], loadLocale }).setLocale('fr');
registerLocale('fr', french);
setTeacherLanguage('fr');
vi.stubGlobal('navigator', { language: 'fr' });
// As on the page, these run after the language is set.
const { bookOf, exampleClass } = await import('../../../test/support/class-records');
const { reportOf } = await import('../report/report');
const { CSV_FILES, saveCsv } = await import('./csv');

test('a teacher who asks for it gets the headings and the questions in their language', async () => {
  const report = reportOf(bookOf(exampleClass()));
  const state = { report, dialect: 'semicolon', csvProgress: null, isCsvTranslated: true };
  await saveCsv({ state, update: vi.fn() }, CSV_FILES.byAnswer);
  const [header, first] = (await vi.mocked(saveFile).mock.calls[0][1].text()).split('\r\n');
  expect([header, first]).toEqual([expect.stringContaining(';Essai;'), expect.stringMatching(/;\d+ fois \d+;/)]);
});
