import type { ScreenDetail } from '../../src/browser/events';
import { enBasics, enSteps } from '../../src/locales/english/basics';
import { enDailyFirst } from '../../src/locales/english/daily-first';
import { enFactMap } from '../../src/locales/english/fact-map';
import { enPlayer } from '../../src/locales/english/player';
import { enPracticePage } from '../../src/locales/english/practice-page';
import { enTopics } from '../../src/locales/english/topics';
import { translatorFor, type Translator } from '../../src/locales/translator';
import type { LinkFault } from '../shared/read-link';
import type { Link } from './link';

const ENGLISH = {
  ...enBasics,
  ...enSteps,
  ...enPlayer,
  ...enPracticePage,
  ...enTopics,
  dailyTitle: enDailyFirst.dailyTitle,
  ...enFactMap,
};

/** The page's own texts. */
export type PageTexts = Translator<keyof typeof ENGLISH>;

/** The page's texts in a language, or in English until that language's file has loaded. */
export const pageTexts = (lang: string): PageTexts => translatorFor(ENGLISH, lang);

/** The first part of a language tag: `pt` for `pt-BR`. */
export const languageOf = (tag: string): string => tag.split('-')[0];

/** All that the page is drawn from. */
export interface State {
  readonly link: Link;
  /** The language that was asked for. `i18n` may still be in English. */
  readonly lang: string;
  readonly i18n: PageTexts;
  /** The link's faults, until the child goes on. */
  readonly faults: readonly LinkFault[];
  /** What the element shows, once it does. */
  readonly shown?: ScreenDetail;
  /** The topics that are ticked for a link. */
  readonly ticked: readonly string[];
  readonly isCopied?: boolean;
  /** The files that failed to load, and are being tried again. */
  readonly missingFiles: readonly string[];
}
