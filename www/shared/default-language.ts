import type { Params } from '../../src/browser/query';
import { teacherLanguage } from '../../src/locales/teacher/language';

/** Some parameters, with the teacher's language for the pupils' texts unless they name one. */
export function withDefaultLanguage(params: Params): Params {
  return params.lang || teacherLanguage() === 'en' ? params : { ...params, lang: teacherLanguage() };
}
