// The language of the teacher's pages. It is set once, before a page's own modules run, so a constant may hold a text.
import { IntlMessageFormat } from 'intl-messageformat';

let language = 'en';

/** The tag of the language that the teacher's pages are in, for `Intl` and for an element's `lang`. */
export function teacherLanguage(): string {
  return language;
}

/** Sets that language. Its texts must have loaded. */
export function setTeacherLanguage(tag: string): void {
  language = tag;
}

const formats = new Map<string, IntlMessageFormat>();

/**
 * Fills in a message that has plural forms, which `msg` alone cannot choose between. The message is in ICU's syntax:
 * `plural(msg('{count, plural, one {# file} other {# files}} from {name}'), { count, name })`.
 */
export function plural(message: string, values: Readonly<Record<string, string | number>>): string {
  const format = formats.get(message) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
  formats.set(message, format);
  return format.format(values) as string;
}
