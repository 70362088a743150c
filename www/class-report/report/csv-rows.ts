// Teachers' own sheets refer to these columns by position, so new ones go last.
import { codedMs } from '../../../src/engine/codes/record-bits';
import { answerValue, hasRemainder } from '../../../src/engine/questions/answer-value';
import { standardFact } from '../../../src/engine/questions/facts';
import { answerTo } from '../../../src/engine/questions/question';
import { isoDay } from '../../../src/browser/days';
import { endingOf, extraTimeOf, type PupilResult, type ReportedActivity } from './activities';
import { senderOf } from './people';
import { nextOf, pupilOf, type Pupil } from './pupils';
import { averageMarkOf, type ClassReport } from './report';
import { limitMsOf, limitsOf, type SlowAfter } from './slow';
import type { Cell } from './spreadsheet';
import { answersOf, type Answer, type Try } from './tries';
import { describeTime, nameOfTopic, sayFact, sayPlainForm, sayQuestion, saySkill, unmarkedTextsOf } from './wording';

const percent = (share: number | null | undefined): Cell =>
  typeof share === 'number' ? Math.round(share * 1000) / 10 : null;
const dateOf = (tried: Try | undefined): Cell => (tried ? { date: isoDay(tried.day) } : null);

type PupilColumns = Record<string, (pupil: Pupil, report: ClassReport) => Cell>;

const PUPIL_COLUMNS: PupilColumns = {
  Pupil: pupil => pupil.name,
  'Needs help': ({ help, tries }) => (help ? 'yes' : tries.length > 0 ? 'no' : null),
  Games: pupil => pupil.games,
  Score: pupil => pupil.correct,
  Maximum: pupil => pupil.answered,
  'Right %': ({ correct, answered }) => (answered > 0 ? percent(correct / answered) : null),
  'Average mark %': (pupil, report) => percent(averageMarkOf(report, pupil).mark),
  'Practise next': pupil => nextOf(pupil).map(saySkill).join(' | '),
};

const RECENT_COLUMNS: PupilColumns = {
  'Last played': pupil => dateOf(pupil.tries.at(-1)),
  'Recent right %': ({ recent }) => (recent?.answered ? percent(recent.share) : null),
  Trend: pupil => pupil.trend?.direction ?? null,
};

/** Null where Moodle gave a mark and no answers. */
const ofAnswers = ({ best, answered }: PupilResult, count: number): Cell => (best.head || answered > 0 ? count : null);

const RESULT_COLUMNS: Record<string, (result: PupilResult) => Cell> = {
  'mark %': ({ mark }) => percent(mark),
  score: result => ofAnswers(result, result.correct),
  maximum: ({ maximum }) => maximum,
  answered: result => ofAnswers(result, result.answered),
  ending: endingOf,
  tries: ({ tries }) => tries.length,
  'extra time': result => extraTimeOf(result).map(describeTime).join(' | '),
};

/** The seconds for a recalled fact. Results may each have their own. */
function slowAfterCell(pupil: Pupil): Cell {
  const limits = limitsOf(pupil);
  return limits.length > 1 ? limits.join(' or ') : (limits[0] ?? null);
}

function activityName({ number, title, settings, seed }: ReportedActivity): string {
  return `Activity ${number} (${[title, settings, seed !== null && `seed ${seed}`].filter(Boolean).join(' · ')})`;
}

/** A header, then a row for each pupil, those without a result last: their totals, their mark in each activity, and the dates. */
export function* rowsByPupil(report: ClassReport): Generator<Cell[]> {
  const { pupils, absent, activities } = report;
  const header = activities.flatMap(activity =>
    Object.keys(RESULT_COLUMNS).map(
      (column, i) => `${i === 0 ? activityName(activity) : `Activity ${activity.number}`} ${column}`,
    ),
  );
  const dates = activities.map(({ number }) => `Activity ${number} date`);
  const row = (pupil: Pupil): Cell[] => {
    const cellsOf = (columns: PupilColumns): Cell[] => Object.values(columns).map(cell => cell(pupil, report));
    const results = activities.map(activity => activity.results.get(pupil.key));
    return [
      ...cellsOf(PUPIL_COLUMNS),
      ...results.flatMap(result => Object.values(RESULT_COLUMNS).map(cell => (result ? cell(result) : null))),
      ...cellsOf(RECENT_COLUMNS),
      ...results.map(result => dateOf(result?.best)),
      slowAfterCell(pupil),
    ];
  };
  yield [...Object.keys(PUPIL_COLUMNS), ...header, ...Object.keys(RECENT_COLUMNS), ...dates, 'Slow after'];
  for (const pupil of [...pupils, ...absent.map(person => pupilOf(person, []))]) yield row(pupil);
}

const GAME_HEADER = ['Pupil', 'Activity', 'Settings', 'Seed', 'Try', 'Started', 'Extra time'];
const ANSWER_HEADER = ['Number', 'Round', 'Question', 'Fact', 'Right answer', 'Given', 'Score', 'Maximum', 'Seconds'];

/** A plain answer as a number where it is one. A fraction is in words, since `3/5` would become a date. */
function answerCell(answer: string): Cell {
  if (hasRemainder(answer)) return answer;
  return answer.includes('/') ? sayPlainForm(answer) : answerValue(answer);
}

/** The cells from Round to Maximum. A game without facts has only its question and what was given. */
function questionCells({ head, mark }: Try, { question, given, typed, correct, attempt }: Answer): Cell[] {
  const score = mark === null ? [null, null] : [Number(correct), 1];
  const response = typed ? answerCell(typed) : given;
  if (!question)
    return [null, (attempt && unmarkedTextsOf(head?.game)?.question(attempt)) ?? null, null, null, response, ...score];
  const { round = null } = (attempt ?? {}) as { round?: number };
  return [
    round,
    sayQuestion(question),
    sayFact(standardFact(question.fact)),
    question.fact.operator === 'equation' ? answerCell(question.fact.answer) : answerTo(question),
    response,
    Number(correct),
    1,
  ];
}

/** The seconds after which an answer is slow, and whether a right one was. */
function slowCells(tried: Try, { question, correct, ms }: Answer, slowAfter: SlowAfter): Cell[] {
  const limit = question && limitMsOf(tried, standardFact(question.fact), slowAfter);
  if (limit === null) return [null, null];
  return [limit / 1000, correct ? (codedMs(ms ?? 0) > limit ? 'yes' : 'no') : null];
}

function topicCell({ findTopic }: Try, { question }: Answer): Cell {
  const topic = question && findTopic?.(question);
  return topic ? nameOfTopic(topic) : null;
}

/** The cells from Number on. */
function answerRows(tried: Try, title: string | null, slowAfter: SlowAfter): Cell[][] {
  const date = dateOf(tried);
  const first = (tried.head?.earlier?.answered ?? 0) + 1;
  return answersOf(tried).map((answer, i) => [
    first + i,
    ...questionCells(tried, answer),
    answer.ms === null ? null : Math.round(answer.ms) / 1000,
    date,
    title,
    ...slowCells(tried, answer, slowAfter),
    topicCell(tried, answer),
  ]);
}

/** A header, then a row for each answer that a result holds. The results that wait under “Whose is this?” come last. */
export function* rowsByAnswer(report: ClassReport): Generator<Cell[]> {
  const { pupils, activities, waiting } = report;
  yield [...GAME_HEADER, ...ANSWER_HEADER, 'Local date', 'Title', 'Slow after', 'Slow', 'Topic'];
  function* rowsOf(
    { name, slowAfter }: Pick<Pupil, 'name' | 'slowAfter'>,
    { number, settings, title }: ReportedActivity,
    tries: readonly Try[],
  ): Generator<Cell[]> {
    for (const [index, tried] of tries.entries()) {
      const started = new Date(tried.startedAt).toISOString();
      const game = [
        name,
        number,
        settings,
        tried.head?.seed ?? null,
        index + 1,
        started,
        describeTime(tried.timeFactor),
      ];
      for (const cells of answerRows(tried, title, slowAfter)) yield [...game, ...cells];
    }
  }
  for (const pupil of pupils) {
    for (const activity of activities) yield* rowsOf(pupil, activity, activity.results.get(pupil.key)?.tries ?? []);
  }
  const isWaiting = new Set(waiting);
  for (const activity of activities) {
    for (const { tries, best } of activity.results.values()) {
      if (!isWaiting.has(best)) continue;
      const name = `${senderOf(best.result).name} (whose is this?)`;
      yield* rowsOf({ name, slowAfter: report.slowAfter }, activity, tries);
    }
  }
}
