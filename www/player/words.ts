import { enBasics, enSteps } from '../../src/locales/english/basics';
import { enPlayer } from '../../src/locales/english/player';
import { enTitles } from '../../src/locales/english/titles';
import { wordsFor, type Words } from '../../src/locales/words';

/** The words of the page, with those that it shares with the elements. */
export type PlayerWords = Words<keyof typeof ENGLISH>;

const ENGLISH = { ...enBasics, ...enSteps, ...enTitles, ...enPlayer };

/** The page's words in a language, or in English until that language's file has loaded. */
export function playerWords(lang: string | null): PlayerWords {
  return wordsFor(ENGLISH, lang ?? 'en');
}
