// Teachers' own sheets refer to these columns by position, so new ones go last. `csv-words.ts` has their headings.
import { codedMs } from '../../../src/engine/codes/record-bits';
import { answerValue, hasRemainder } from '../../../src/engine/questions/answer-value';
import { standardFact } from '../../../src/engine/questions/facts';
import { answerTo } from '../../../src/engine/questions/question';
import { isoDay } from '../../../src/browser/days';
import { cached } from '../markbook/cached';
import { endingOf, extraTimeOf, type PupilResult, type ReportedActivity } from './activities';
import { CSV_WORDS, type CsvWords } from './csv-words';
import { senderOf } from './people';
import { nextOf, pupilOf, type Pupil } from './pupils';
import { averageMarkOf, type ClassReport } from './report';
import { limitMsOf, limitsOf, type SlowAfter } from './slow';
import type { Cell } from './spreadsheet';
import { answersOf, type Answer, type Try } from './tries';

const percent = (share: number | null | undefined): Cell =>
  typeof share === 'number' ? Math.round(share * 1000) / 10 : null;
const dateOf = (tried: Try | undefined): Cell => (tried ? { date: isoDay(tried.day) } : null);

function totalCells(words: CsvWords, pupil: Pupil, report: ClassReport): Cell[] {
  const { name, help, tries, games, correct, answered } = pupil;
  return [
    name,
    help ? words.yes : tries.length > 0 ? words.no : null,
    games,
    correct,
    answered,
    answered > 0 ? percent(correct / answered) : null,
    percent(averageMarkOf(report, pupil).mark),
    nextOf(pupil).map(words.saySkill).join(' | '),
  ];
}

function recentCells(words: CsvWords, { tries, recent, trend }: Pupil): Cell[] {
  return [
    dateOf(tries.at(-1)),
    recent?.answered ? percent(recent.share) : null,
    trend && words.trends[trend.direction],
  ];
}

/** Null where Moodle gave a mark and no answers. */
const ofAnswers = ({ best, answered }: PupilResult, count: number): Cell => (best.head || answered > 0 ? count : null);

const RESULT_COLUMNS: ((result: PupilResult, words: CsvWords) => Cell)[] = [
  ({ mark }) => percent(mark),
  result => ofAnswers(result, result.correct),
  ({ maximum }) => maximum,
  result => ofAnswers(result, result.answered),
  (result, words) => endingOf(result) && words.describeEnding(result.best.head),
  ({ tries }) => tries.length,
  (result, words) => extraTimeOf(result).map(words.describeTime).join(' | '),
];

/** The seconds for a recalled fact. Results may each have their own. */
function slowAfterCell(words: CsvWords, pupil: Pupil): Cell {
  const limits = limitsOf(pupil).map(limit => (limit === 'off' ? words.off : limit));
  return limits.length > 1 ? limits.map(String).reduce(words.either) : (limits[0] ?? null);
}

/** A header, then a row for each pupil, those without a result last: their totals, their mark in each activity, and the dates. */
export function* rowsByPupil(report: ClassReport, words: CsvWords = CSV_WORDS): Generator<Cell[]> {
  const { pupils, absent, activities } = report;
  const row = (pupil: Pupil): Cell[] => {
    const results = activities.map(activity => activity.results.get(pupil.key));
    return [
      ...totalCells(words, pupil, report),
      ...results.flatMap(result => RESULT_COLUMNS.map(cell => (result ? cell(result, words) : null))),
      ...recentCells(words, pupil),
      ...results.map(result => dateOf(result?.best)),
      slowAfterCell(words, pupil),
    ];
  };
  yield words.headingsByPupil(activities);
  for (const pupil of [...pupils, ...absent.map(person => pupilOf(person, []))]) yield row(pupil);
}

/** A plain answer as a number where it is one. A fraction is in words, since `3/5` would become a date. */
function answerCell(words: CsvWords, answer: string): Cell {
  if (hasRemainder(answer)) return answer;
  return answer.includes('/') ? words.sayPlainForm(answer) : answerValue(answer);
}

/** The cells from Round to Maximum. A game without facts has only its question and what was given. */
function questionCells(
  words: CsvWords,
  { head, mark }: Try,
  { question, given, typed, correct, attempt }: Answer,
): Cell[] {
  const score = mark === null ? [null, null] : [Number(correct), 1];
  const response = typed ? answerCell(words, typed) : given;
  if (!question)
    return [
      null,
      (attempt && words.unmarkedTextsOf(head?.game)?.question(attempt)) ?? null,
      null,
      null,
      response,
      ...score,
    ];
  const { round = null } = (attempt ?? {}) as { round?: number };
  return [
    round,
    words.sayQuestion(question),
    words.sayFact(standardFact(question.fact)),
    question.fact.operator === 'equation' ? answerCell(words, question.fact.answer) : answerTo(question),
    response,
    Number(correct),
    1,
  ];
}

/** The seconds after which an answer is slow, and whether a right one was. */
function slowCells(words: CsvWords, tried: Try, { question, correct, ms }: Answer, slowAfter: SlowAfter): Cell[] {
  const limit = question && limitMsOf(tried, standardFact(question.fact), slowAfter);
  if (limit === null) return [null, null];
  return [limit / 1000, correct ? (codedMs(ms ?? 0) > limit ? words.yes : words.no) : null];
}

function topicCell(words: CsvWords, { findTopic }: Try, { question }: Answer): Cell {
  const topic = question && findTopic?.(question);
  return topic ? words.nameOfTopic(topic) : null;
}

/** The cells from Number on. */
function answerRows(words: CsvWords, tried: Try, title: string | null, slowAfter: SlowAfter): Cell[][] {
  const date = dateOf(tried);
  const first = (tried.head?.earlier?.answered ?? 0) + 1;
  return answersOf(tried).map((answer, i) => [
    first + i,
    ...questionCells(words, tried, answer),
    answer.ms === null ? null : Math.round(answer.ms) / 1000,
    date,
    title,
    ...slowCells(words, tried, answer, slowAfter),
    topicCell(words, tried, answer),
  ]);
}

/** A header, then a row for each answer that a result holds. The results that wait under “Whose is this?” come last. */
export function* rowsByAnswer(report: ClassReport, words: CsvWords = CSV_WORDS): Generator<Cell[]> {
  const { pupils, activities, waiting } = report;
  yield words.headingsByAnswer;
  const namesOf = cached(words.namesOf);
  function* rowsOf(
    { name, slowAfter }: Pick<Pupil, 'name' | 'slowAfter'>,
    activity: ReportedActivity,
    tries: readonly Try[],
  ): Generator<Cell[]> {
    const { settings, title } = namesOf(activity);
    for (const [index, tried] of tries.entries()) {
      const started = new Date(tried.startedAt).toISOString();
      const game = [
        name,
        activity.number,
        activity.work ? words.rulesOf(tried) : settings,
        tried.head?.seed ?? null,
        index + 1,
        started,
        words.describeTime(tried.timeFactor),
      ];
      for (const cells of answerRows(words, tried, title, slowAfter)) yield [...game, ...cells];
    }
  }
  for (const pupil of pupils) {
    for (const activity of activities) yield* rowsOf(pupil, activity, activity.results.get(pupil.key)?.tries ?? []);
  }
  const isWaiting = new Set(waiting);
  for (const activity of activities) {
    for (const { tries, best } of activity.results.values()) {
      if (!isWaiting.has(best)) continue;
      const name = words.unclaimed(senderOf(best.result).name);
      yield* rowsOf({ name, slowAfter: report.slowAfter }, activity, tries);
    }
  }
}
