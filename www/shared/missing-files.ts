import { msg } from '@lit/localize';
import { plural } from '../../src/locales/teacher/language';
import { teacherI18n } from '../../src/locales/teacher/phrases';

/** What to tell a teacher while some of the site's files have not loaded. It is empty when there are none. */
export function missingFilesWarning(files: readonly string[]): string {
  const message = msg('{count, plural, one {{files} did not load.} other {{files} did not load.}} Trying again…', {
    desc: '{files} is a list of file names, and count is how many',
  });
  return files.length > 0 ? plural(message, { count: files.length, files: teacherI18n.list(files) }) : '';
}
