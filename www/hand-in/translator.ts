import { scoreOf, unansweredIn } from '../../src/engine/record/session';
import { hidesMarks } from '../../src/engine/record/shown-sessions';
import { enSteps } from '../../src/locales/english/basics';
import { enHandIn } from '../../src/locales/english/hand-in';
import { enPlayer } from '../../src/locales/english/player';
import { enPupil } from '../../src/locales/english/pupil';
import { enQuiz } from '../../src/locales/english/quiz';
import { enShared } from '../../src/locales/english/shared';
import type { HandInTexts } from '../../src/locales/strings';
import { translatorFor, type Translator } from '../../src/locales/translator';
import type { GameResult } from '../../src/storage/progress/result';
import { nameOfResult } from './result-labels';

/** The screen's own texts in each language. The build fills them in. */
declare const HAND_IN_TEXTS: Readonly<Record<string, HandInTexts | undefined>>;

const ENGLISH = { ...enShared, ...enSteps, ...enQuiz, ...enPlayer, ...enPupil, ...enHandIn };

/** The words of the hand-in screen, with the games' titles. */
export type HandInTranslator = Translator<keyof typeof ENGLISH>;

/** The screen's words in a language. */
export function handInTranslator(lang: string | null): HandInTranslator {
  return translatorFor({ ...ENGLISH, ...HAND_IN_TEXTS[lang?.split('-')[0] ?? ''] }, lang ?? 'en');
}

/** A result's score in words. A game that was stopped early says so, since its mark is out of all its questions. */
export function scoreOfResult({ text }: HandInTranslator, { session }: GameResult): string {
  const score = scoreOf(session);
  if (score.answered === 0) return text('noAnswers');
  if (hidesMarks(session)) return text('helpEnd');
  const n = unansweredIn(session);
  return [text('score', { ...score }), ...(n > 0 ? [text('lineUnanswered', { n })] : [])].join(' · ');
}

/** What a code holds, on one line: "Week 3 · 18 of 20 right". */
export function describeResults(i18n: HandInTranslator, results: readonly GameResult[]): string {
  if (results.length > 1) return i18n.text('handInCount', { n: results.length });
  return `${nameOfResult(i18n, results[0])} · ${scoreOfResult(i18n, results[0])}`.replace(/\s+/g, ' ');
}
