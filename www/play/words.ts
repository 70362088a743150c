import { en } from '../../src/locales/en';
import { enPlay } from '../../src/locales/en-play';
import { wordsFor, type Words } from '../../src/locales/words';

/** The words of the page, with those of the elements. */
export type PlayWords = Words<keyof typeof en | keyof typeof enPlay>;

/** The page's words in a language whose file has loaded. */
export function playWords(lang: string | null): PlayWords {
  return wordsFor({ ...en, ...enPlay }, lang ?? 'en');
}
