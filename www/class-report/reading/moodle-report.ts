// Moodle's SCORM reports as results. After the score, the Interactions report has the activity's own score and the answers.
import { playerKey } from '../../../src/engine/core/names';
import { questionFromId } from '../../../src/engine/questions/question';
import { english, UNMARKED_TITLES } from '../../../src/locales/teacher/phrases';
import type { MoodleResult } from '../../../src/storage/class/class-result';
import { tidyName, withoutEmails } from '../markbook/names';
import type { Item } from './item';
import { INTERACTION_ID, numberIn, readMoodleAnswers, type Row } from './moodle-answers';
import { readMoodleDate } from './moodle-date';
import { moodleTableIn, type PersonRow } from './moodle-table';

const TICK_BOXES =
  'tick “Summary of question” and “Summary of responses”, save the preferences, and download it again.';
const NO_FACTS = `This export has the marks, but not the facts. In Moodle’s Interactions report, ${TICK_BOXES}`;
const BASIC = `This is the Basic report, which has only the marks. For the facts, open Moodle’s Interactions report, ${TICK_BOXES}`;
const NO_ANSWERS =
  'This export has the marks, but no answers. Moodle reports answers only for SCORM 1.2, so use that kind of package next time.';
const NO_NAMES = 'This looks like a Moodle report, but its first column has no names. Add the file as Moodle gave it.';
const NO_DATES =
  'Some dates could not be read, so those rows count as today’s. Add the file as Moodle gave it, with Moodle set to English if need be.';

const MAY_BE_UNMARKED =
  `Every mark in this export is 100. ${english.list(UNMARKED_TITLES, 'disjunction')} gives that for completing it, and it should not count as a mark. ` +
  'If that is the game, add the Interactions report with “Summary of question” ticked, or remove these results.';

const answerCellsOf = ({ cells }: PersonRow): Row => cells.slice(5);

const idsIn = (row: PersonRow): Row => answerCellsOf(row).filter(cell => INTERACTION_ID.test(cell));

function namesUnmarkedGame(title: string): boolean {
  return UNMARKED_TITLES.some(name => title.toLowerCase().replace(/[-_]/g, ' ').includes(name.toLowerCase()));
}

/** The name of the activity in a file's name, without the time and the format that Moodle adds. */
function titleFrom(fileName: string): string {
  return withoutEmails(fileName.replace(/^.*\/|(-\d{8}_\d{4}.*)?\.\w+$/g, '')) || 'Moodle activity';
}

function markIn(cell: string = ''): number | null {
  const mark = numberIn(cell.replace(/\s*(%|\/\s*100)$/, ''));
  return mark !== null && mark >= 0 && mark <= 100 ? Math.round(mark * 100) / 100 : null;
}

/** What to do about an export that leaves something open. `headings` are those after the score. */
function adviceFor(results: readonly MoodleResult[], headings: Row, attempts: readonly PersonRow[]): string[] {
  if (results.every(({ isUnmarked }) => isUnmarked)) return [];
  const marks = results.flatMap(({ mark }) => mark || []);
  const mayBeUnmarked = marks.length > 0 && marks.every(mark => mark === 100) && attempts.flatMap(idsIn).length === 0;
  return [...adviceOnFacts(results, headings, attempts), ...(mayBeUnmarked ? [MAY_BE_UNMARKED] : [])];
}

/** What to do about an export that lacks the facts. */
function adviceOnFacts(results: readonly MoodleResult[], headings: Row, attempts: readonly PersonRow[]): string[] {
  if (headings.length === 0) return [BASIC];
  if (attempts.every(row => !answerCellsOf(row).some(Boolean))) return [headings.length > 1 ? NO_ANSWERS : NO_FACTS];
  return results.some(({ answers }) => answers.some(([id]) => id)) ? [] : [NO_FACTS];
}

/** A row's result, without its answers. The same attempt has the same id in every export. */
function resultOf(row: PersonRow, title: string | undefined, fileName: string): MoodleResult {
  const { account, cells } = row;
  const [attempt, started, last, score, ownScore] = cells;
  const start = readMoodleDate(started);
  const id = `moodle ${start ?? started} ${parseInt(attempt)} ${playerKey(account)}`;
  // A game without facts has no mark here, whatever it told the gradebook.
  const ids = idsIn(row);
  const isUnmarked = ids.length > 0 ? !ids.some(questionFromId) : namesUnmarkedGame(title ?? fileName);
  return {
    kind: 'moodle',
    id,
    account,
    activity: id,
    answers: [],
    title: title ? tidyName(withoutEmails(title)) : titleFrom(fileName),
    isTitled: Boolean(title),
    startedAt: start ?? new Date().toISOString(),
    lastAt: readMoodleDate(last) ?? '',
    // The Score column follows the grading method, and may count finished parts. The activity's own column has our mark.
    mark: isUnmarked ? null : markIn(title ? ownScore : score),
    ...(isUnmarked && { isUnmarked }),
  };
}

/** Reads a SCORM report of Moodle's, in any language. It gives null for any other table. */
export function readMoodleReport(given: readonly Row[], fileName: string): Item[] | null {
  const table = moodleTableIn(given);
  if (!table) return null;
  if (!table.hasNames) return [{ cause: NO_NAMES }];
  const attempts = table.people.filter(({ isAttempt }) => isAttempt);
  if (attempts.length === 0) return [{ cause: 'Nobody in this Moodle report has started the activity.' }];

  const headings = table.headings.slice(4);
  const results = attempts.map(row => resultOf(row, headings[0], fileName));
  const hasMisses = results.some(({ mark }) => mark !== null && mark < 100);
  const answers = readMoodleAnswers(headings.slice(1), attempts.map(answerCellsOf), hasMisses);
  const moodleRows = results.map((result, i) => ({ ...result, answers: answers[i].filter(answer => answer !== null) }));

  const unread = table.people.filter(({ isAttempt, cells }) => !isAttempt && cells[0] !== '-');
  const spoilt = attempts.filter((_, i) => answers[i].includes(null) && answers[i].some(Boolean));
  const hasBadDate = attempts.some(({ cells }) => !readMoodleDate(cells[1]));
  return [
    { moodleRows },
    ...unread.map(({ account }) => ({ cause: `The row for ${account} could not be read.` })),
    ...spoilt.map(({ account }) => ({ cause: `Some answers of ${account} could not be read.` })),
    ...[...adviceFor(moodleRows, headings, attempts), ...(hasBadDate ? [NO_DATES] : [])].map(advice => ({ advice })),
  ];
}
