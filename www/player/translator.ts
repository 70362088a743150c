import { enBasics, enSteps } from '../../src/locales/english/basics';
import { enPlayer } from '../../src/locales/english/player';
import { enPupil } from '../../src/locales/english/pupil';
import { enTitles } from '../../src/locales/english/titles';
import { translatorFor, type Translator } from '../../src/locales/translator';

/** The words of the page, with those that it shares with the elements. */
export type PlayerTranslator = Translator<keyof typeof ENGLISH>;

const ENGLISH = { ...enBasics, ...enSteps, ...enTitles, ...enPlayer, ...enPupil };

/** The page's words in a language, or in English until that language's file has loaded. */
export function playerTranslator(lang: string | null): PlayerTranslator {
  return translatorFor(ENGLISH, lang ?? 'en');
}
