import { enBasics, enSteps } from '../../../src/locales/english/basics';
import { enDaily } from '../../../src/locales/english/daily';
import { enFactTopics } from '../../../src/locales/english/fact-topics';
import { enPlayer } from '../../../src/locales/english/player';
import { enPupil } from '../../../src/locales/english/pupil';
import { enFactMap } from '../../../src/locales/english/fact-map';
import { mathsFor, type Maths } from '../../../src/locales/maths';
import { canonicalLang, translatorFor, type Translator } from '../../../src/locales/translator';
import { LANGUAGES } from '../../shared/site-files';
import type { PathTopic } from '../path/topics';

const ENGLISH = { ...enBasics, ...enSteps, ...enPlayer, ...enPupil, ...enFactMap, ...enDaily, ...enFactTopics };

/** The key of one of the page's texts. */
export type PracticeKey = keyof typeof ENGLISH;

/** The page's words, and its way to write sums. */
export type PracticeTranslator = Translator<PracticeKey> & { readonly maths: Maths };

/** The page's words in a language, or in English until that language's file has loaded. */
export function practiceTranslator(lang: string): PracticeTranslator {
  const i18n = translatorFor(ENGLISH, lang);
  return { ...i18n, maths: mathsFor(i18n) };
}

/** A name or a file's name, kept apart from the direction of the text around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** The first part of a language tag: `pt` for `pt-BR`. */
export function languageOf(tag: string): string {
  return tag.split('-')[0];
}

/** The first of the browser's languages that the site has. */
export function browserLanguage(): string {
  return navigator.languages.map(canonicalLang).find(tag => ['en', ...LANGUAGES].includes(languageOf(tag))) ?? 'en';
}

/** A topic for a child who cannot read: "× 7", or one of its sums. */
export function topicSign({ maths, number: write }: PracticeTranslator, { kind, number }: PathTopic): string {
  if (kind === 'bonds') return `? + ? = ${write(number)}`;
  if (kind === 'add') return maths.write({ operator: kind, operands: number > 10 ? [8, 7] : [4, 3] });
  if (kind === 'subtract') return maths.write({ operator: kind, operands: number > 10 ? [15, 7] : [7, 3] });
  return `${maths.signs[kind === 'times' ? 'multiply' : kind]}\u00a0${write(number)}`;
}
