// Teachers' own sheets refer to these columns by their place, so new ones go last.
import { standardFact } from '../../../src/engine/questions/facts';
import { answerTo } from '../../../src/engine/questions/question';
import { isoDay } from '../../shared/days';
import { extraTimeOf, type PupilResult, type ReportedActivity } from './activities';
import { NEXT_FACTS, type Pupil } from './pupils';
import { averageMarkOf, type ClassReport } from './report';
import type { Cell } from './spreadsheet';
import { answersOf, type Answer, type Try } from './tries';
import { describeEnding, describeTime, sayFact, sayQuestion, unmarkedWordsOf } from './wording';

const percent = (share: number | null | undefined): Cell =>
  typeof share === 'number' ? Math.round(share * 1000) / 10 : null;
const dateOf = (tried: Try | undefined): Cell => (tried ? { date: isoDay(tried.day) } : null);

type PupilColumns = Record<string, (pupil: Pupil, report: ClassReport) => Cell>;

const PUPIL_COLUMNS: PupilColumns = {
  Pupil: pupil => pupil.name,
  'Needs help': pupil => (pupil.help ? 'yes' : 'no'),
  Games: pupil => pupil.games,
  Score: pupil => pupil.correct,
  Maximum: pupil => pupil.answered,
  'Right %': ({ correct, answered }) => (answered > 0 ? percent(correct / answered) : null),
  'Average mark %': (pupil, report) => percent(averageMarkOf(report, pupil)),
  'Practise next': pupil => pupil.weakFacts.slice(0, NEXT_FACTS).map(sayFact).join(' | '),
};

const RECENT_COLUMNS: PupilColumns = {
  'Last played': pupil => dateOf(pupil.tries.at(-1)),
  'Recent right %': ({ recent }) => (recent?.answered ? percent(recent.share) : null),
  Trend: pupil => pupil.trend,
};

/** Null where Moodle gave a mark and no answers. */
const ofAnswers = (tried: Try, count: number): Cell => (tried.head || tried.answered > 0 ? count : null);

const RESULT_COLUMNS: Record<string, (result: PupilResult) => Cell> = {
  'mark %': ({ best }) => percent(best.mark),
  score: ({ best }) => ofAnswers(best, best.correct),
  maximum: ({ best }) => best.maximum,
  answered: ({ best }) => ofAnswers(best, best.answered),
  ending: ({ best }) => describeEnding(best.head),
  tries: ({ tries }) => tries.length,
  'extra time': result => extraTimeOf(result).map(describeTime).join(' | '),
};

function activityName({ number, title, settings, seed }: ReportedActivity): string {
  return `Activity ${number} (${[title, settings, seed !== null && `seed ${seed}`].filter(Boolean).join(' · ')})`;
}

/** A header, then a row for each pupil: their totals, their best try at each activity, and the dates. */
export function rowsByPupil(report: ClassReport): Cell[][] {
  const { pupils, activities } = report;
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
    ];
  };
  return [[...Object.keys(PUPIL_COLUMNS), ...header, ...Object.keys(RECENT_COLUMNS), ...dates], ...pupils.map(row)];
}

const GAME_HEADER = ['Pupil', 'Activity', 'Settings', 'Seed', 'Try', 'Started', 'Extra time'];
const ANSWER_HEADER = ['Number', 'Round', 'Question', 'Fact', 'Right answer', 'Given', 'Score', 'Maximum', 'Seconds'];

/** The cells from Round to Maximum. A game without facts has only its question and what was given. */
function questionCells({ head, mark }: Try, { question, given, correct, attempt }: Answer): Cell[] {
  const score = mark === null ? [null, null] : [Number(correct), 1];
  if (!question)
    return [null, (attempt && unmarkedWordsOf(head?.game)?.question(attempt)) ?? null, null, null, given, ...score];
  const { round = null } = (attempt ?? {}) as { round?: number };
  return [
    round,
    sayQuestion(question),
    sayFact(standardFact(question.fact)),
    answerTo(question),
    given,
    Number(correct),
    1,
  ];
}

function answerRows(tried: Try): Cell[][] {
  const first = (tried.head?.earlier?.answered ?? 0) + 1;
  return answersOf(tried).map((answer, i) => [
    first + i,
    ...questionCells(tried, answer),
    answer.ms === null ? null : Math.round(answer.ms) / 1000,
  ]);
}

/** A header, then a row for each answer that a result holds. */
export function rowsByAnswer({ pupils, activities }: ClassReport): Cell[][] {
  const rows = pupils.flatMap(({ name, key }) =>
    activities.flatMap(({ number, title, settings, results }) =>
      (results.get(key)?.tries ?? []).flatMap((tried, index) => {
        const started = new Date(tried.at).toISOString();
        const game = [
          name,
          number,
          settings,
          tried.head?.seed ?? null,
          index + 1,
          started,
          describeTime(tried.timeFactor),
        ];
        const date = dateOf(tried);
        return answerRows(tried).map(cells => [...game, ...cells, date, title]);
      }),
    ),
  );
  return [[...GAME_HEADER, ...ANSWER_HEADER, 'Local date', 'Title'], ...rows];
}
