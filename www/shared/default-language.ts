import { writeQuery, type Params } from '../../src/browser/query';
import { teacherLanguage } from '../../src/locales/teacher/language';

/** Some parameters, with the teacher's language for the pupils' texts unless they name one. */
export function withDefaultLanguage(params: Params): Params {
  return params.lang || teacherLanguage() === 'en' ? params : { ...params, lang: teacherLanguage() };
}

/** The address of one of the pupils' pages, which opens it in the teacher's language. */
export function pupilsPage(page: string, params: Params = {}): string {
  return [page, writeQuery(withDefaultLanguage(params))].filter(Boolean).join('?');
}
