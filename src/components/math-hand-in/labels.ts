// How results are named in words.
import { playerKey } from '../../engine/core/names';
import { TITLE_KEYS } from '../../engine/games/names';
import { shownScoreOf, unansweredIn } from '../../engine/record/session';
import { hidesMarks } from '../../engine/record/shown-sessions';
import { resultOf } from '../../engine/reports/marks';
import { isOwnPractice } from '../../engine/reports/own-practice';
import { titleOf, type TitledSession } from '../../engine/reports/title';
import { enSteps } from '../../locales/english/basics';
import { enDailyFirst } from '../../locales/english/daily-first';
import { enHandIn } from '../../locales/english/hand-in';
import { enPupil } from '../../locales/english/pupil';
import { enQuiz } from '../../locales/english/quiz';
import type { View } from '../../ui/frame/view';

/** The element's English texts, beside those that every element has. */
export const ENGLISH = {
  ...enSteps,
  ...enPupil,
  ...enHandIn,
  helpEnd: enQuiz.helpEnd,
  dailyTitle: enDailyFirst.dailyTitle,
};

/** The element's view. */
export type HandInView = View<keyof typeof ENGLISH>;

/** What a result is called: the teacher's title, or else the game's. */
export function nameOf({ i18n }: HandInView, record: TitledSession): string {
  return titleOf(record) ?? i18n.text(isOwnPractice(record) ? 'dailyTitle' : TITLE_KEYS[record.game]);
}

/** A result's score, as its game shows it. One that is not complete is marked as if it were stopped there, and says so. */
export function scoreText({ i18n: { text } }: HandInView, record: TitledSession): string {
  const isCutShort = !resultOf(record).complete && !isOwnPractice(record);
  const marked: TitledSession = isCutShort ? { ...record, outcome: 'ended' } : record;
  const score = shownScoreOf(marked);
  if (score.answered === 0) return text('noAnswers');
  if (hidesMarks(record)) return text('helpEnd');
  const n = unansweredIn(marked);
  return [text('score', { ...score }), ...(n > 0 ? [text('lineUnanswered', { n })] : [])].join(' · ');
}

/** What a code holds, on one line: "Week 3 · 18 of 20 right". */
export function summaryOf(view: HandInView, records: readonly TitledSession[]): string {
  if (records.length > 1) return view.i18n.text('handInCount', { n: records.length });
  return `${nameOf(view, records[0])} · ${scoreText(view, records[0])}`.replace(/\s+/g, ' ');
}

/** The name on some records. It is empty unless they all have the same. */
export function playerOf(records: readonly TitledSession[]): string {
  return new Set(records.map(({ player }) => playerKey(player))).size === 1 ? (records[0].player ?? '') : '';
}
