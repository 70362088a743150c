import { enAnalysis } from '../../src/locales/english/analysis';
import { enBasics, enSteps } from '../../src/locales/english/basics';
import { enDailyChild } from '../../src/locales/english/daily-child';
import { enDailyFirst } from '../../src/locales/english/daily-first';
import { enPlayer } from '../../src/locales/english/player';
import { enPupil } from '../../src/locales/english/pupil';
import { enTitles } from '../../src/locales/english/titles';
import { enTopics } from '../../src/locales/english/topics';
import { enWeekPage } from '../../src/locales/english/week-page';
import { translatorFor, type Translator } from '../../src/locales/translator';

const ENGLISH = {
  ...enBasics,
  ...enSteps,
  ...enTitles,
  ...enTopics,
  ...enPlayer,
  ...enPupil,
  ...enDailyFirst,
  ...enDailyChild,
  ...enWeekPage,
  equation: enAnalysis.equation,
};

/** The texts of the page, with those that it shares with the elements. */
export type WeekTranslator = Translator<keyof typeof ENGLISH>;

/** The page's texts in a language, or in English until that language's file has loaded. */
export function weekTranslator(lang: string): WeekTranslator {
  return translatorFor(ENGLISH, lang);
}
