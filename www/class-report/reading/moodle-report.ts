// Moodle's SCORM reports as results. After the score, the Interactions report has the activity's own score and the answers.
import { msg, str } from '@lit/localize';
import { playerKey } from '../../../src/engine/core/names';
import { GAME_NAMES } from '../../../src/engine/games/all-names';
import { markingFor } from '../../../src/engine/games/marking';
import { teacherI18n, UNMARKED_TITLES } from '../../../src/locales/teacher/phrases';
import type { MoodleResult } from '../../../src/storage/class/class-result';
import type { Row } from '../markbook/name-columns';
import { tidyName, withoutEmails } from '../markbook/names';
import { questionWithId } from '../markbook/question-ids';
import type { Item } from './item';
import { INTERACTION_ID, readMoodleAnswers } from './moodle-answers';
import { markIn } from './moodle-columns';
import { readMoodleDate } from './moodle-date';
import type { ExportedRow } from './moodle-joining';
import { monthFinderFor, releasedMonthIn, type MonthFinder } from './moodle-months';
import { moodleTableIn, type MoodleTable, type PersonRow } from './moodle-table';
import { MOODLE_ACTIVITY, shownName } from './stand-in-names';

const NO_FACTS = msg(
  'This export has the marks, but not the facts. In Moodle’s Interactions report, tick “Summary of question” and “Summary of responses”, save the preferences, and download it again.',
  { desc: 'Use Moodle’s own names for its reports and tick boxes.' },
);
const BASIC = msg(
  'This is the Basic report, which has only the marks. For the facts, open Moodle’s Interactions report, tick “Summary of question” and “Summary of responses”, save the preferences, and download it again.',
  { desc: 'Use Moodle’s own names for its reports and tick boxes.' },
);
const NO_ANSWERS = msg(
  'This export has the marks, but no answers. Moodle reports answers only for SCORM 1.2, so use that kind of package next time.',
);
const NO_DATES = msg(
  'Some dates could not be read, so those rows count as today’s. Add the file as Moodle gave it, with Moodle set to English if need be.',
);

const MAY_BE_UNMARKED = msg(
  str`Every mark in this export is 100. ${teacherI18n.list(UNMARKED_TITLES, 'disjunction')} gives that for completing it, and it should not count as a mark. If that is the game, add the Interactions report with “Summary of question” ticked, or remove these results.`,
  { desc: 'The placeholder is a game’s title.' },
);

/** The names of the games without a mark, such as "mystery number". What is stored must not depend on the page's language. */
const UNMARKED_NAMES = GAME_NAMES.filter(game => !markingFor(game)).map(game => game.replaceAll('-', ' '));

const idsIn = ({ answers }: PersonRow): Row => answers.flat().filter(cell => INTERACTION_ID.test(cell));

function namesUnmarkedGame(title: string): boolean {
  return UNMARKED_NAMES.some(name => title.toLowerCase().replace(/[-_]/g, ' ').includes(name));
}

/** The name of the activity in a file's name, without the time and the format that Moodle adds. */
function titleFrom(fileName: string): string {
  return withoutEmails(fileName.replace(/^.*\/|(-\d{8}_\d{4}.*)?\.\w+$/g, '')) || MOODLE_ACTIVITY;
}

/** What to do about an export that leaves something open. */
function adviceFor(results: readonly MoodleResult[], table: MoodleTable): string[] {
  if (results.every(({ isUnmarked }) => isUnmarked)) return [];
  const marks = results.flatMap(({ mark }) => mark || []);
  const mayBeUnmarked =
    marks.length > 0 && marks.every(mark => mark === 100) && table.attempts.flatMap(idsIn).length === 0;
  return [...adviceOnFacts(results, table), ...(mayBeUnmarked ? [MAY_BE_UNMARKED] : [])];
}

/** What to do about an export that lacks the facts. */
function adviceOnFacts(results: readonly MoodleResult[], { title, answerHeadings, attempts }: MoodleTable): string[] {
  if (!title && answerHeadings.length === 0) return [BASIC];
  if (attempts.every(({ answers }) => answers.length === 0)) return [answerHeadings.length > 0 ? NO_ANSWERS : NO_FACTS];
  return results.some(({ answers }) => answers.some(([id]) => id)) ? [] : [NO_FACTS];
}

/** A row's result, without its answers. The same attempt has the same id in every export. */
function resultOf(row: PersonRow, title: string | undefined, fileName: string, monthIn: MonthFinder): ExportedRow {
  const { account, attempt, started, last } = row;
  const start = readMoodleDate(started, monthIn);
  const [id, releasedId] = [start, readMoodleDate(started, releasedMonthIn)].map(
    date => `moodle ${date ?? started} ${parseInt(attempt)} ${playerKey(account)}`,
  );
  // A game without facts has no mark here, whatever it told the gradebook.
  const ids = idsIn(row);
  const isUnmarked = ids.length > 0 ? !ids.some(questionWithId) : namesUnmarkedGame(title ?? fileName);
  return {
    kind: 'moodle',
    id,
    account,
    activity: id,
    answers: [],
    title: title ? tidyName(withoutEmails(title)) : titleFrom(fileName),
    isTitled: Boolean(title),
    startedAt: start ?? new Date().toISOString(),
    lastAt: readMoodleDate(last, monthIn) ?? '',
    mark: isUnmarked ? null : markIn(row.mark),
    ...(releasedId !== id && { releasedId }),
    ...(isUnmarked && { isUnmarked }),
  };
}

/** Reads a SCORM report of Moodle's, in any language. It returns null for any other table. */
export function readMoodleReport(given: readonly Row[], fileName: string): Item[] | null {
  const table = moodleTableIn(given);
  if (!table) return null;
  if (typeof table === 'string') return [{ cause: table }];
  const { attempts, unread, title, headings, answerHeadings } = table;

  const dates = attempts.flatMap(({ started, last }) => [started, last]);
  const monthIn = monthFinderFor([...headings, ...dates]);
  const results = attempts.map(row => resultOf(row, title, fileName, monthIn));
  const hasMisses = results.some(({ mark }) => mark !== null && mark < 100);
  const answers = readMoodleAnswers(
    answerHeadings,
    attempts.map(row => row.answers),
    hasMisses,
  );
  const moodleRows = results.map((result, i) => ({ ...result, answers: answers[i].filter(answer => answer !== null) }));

  const partlyUnread = attempts.filter((_, i) => answers[i].includes(null) && answers[i].some(Boolean));
  const hasBadDate = attempts.some(({ started }) => !readMoodleDate(started, monthIn));
  return [
    { moodleRows },
    ...unread.map(account => ({
      cause: msg(str`The row for ${shownName(account)} could not be read.`, {
        desc: 'The placeholder is a pupil’s name.',
      }),
    })),
    ...partlyUnread.map(({ account }) => ({
      cause: msg(str`Some answers of ${shownName(account)} could not be read.`, {
        desc: 'The placeholder is a pupil’s name.',
      }),
    })),
    ...[...adviceFor(moodleRows, table), ...(hasBadDate ? [NO_DATES] : [])].map(advice => ({ advice })),
  ];
}
