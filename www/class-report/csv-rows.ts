import { definitionOf, type Attempt, type Session } from '../../src/engine/games/lookup';
import { standardFact } from '../../src/engine/questions/facts';
import { answerTo } from '../../src/engine/questions/question';
import { NEXT_FACTS, type Pupil, type PupilResult } from './pupils';
import type { ClassReport, ReportedActivity } from './report';
import type { Cell } from './spreadsheet';
import { describeTime, OUTCOME_NAMES, sayFact, sayQuestion, unmarkedWordsOf } from './wording';

const percent = (share: number | null): Cell => (share === null ? null : Math.round(share * 1000) / 10);

const PUPIL_COLUMNS: Record<string, (pupil: Pupil) => Cell> = {
  Pupil: pupil => pupil.name,
  'Needs help': pupil => (pupil.help ? 'yes' : 'no'),
  Games: pupil => pupil.games,
  Score: pupil => pupil.correct,
  Maximum: pupil => pupil.answered,
  'Right %': pupil => percent(pupil.accuracy),
  'Average mark %': pupil => percent(pupil.mark),
  'Practise next': pupil => pupil.weakFacts.slice(0, NEXT_FACTS).map(sayFact).join(' | '),
};

const RESULT_COLUMNS: Record<string, (result: PupilResult) => Cell> = {
  'mark %': ({ best }) => percent(best.mark),
  score: ({ best }) => best.correct,
  maximum: ({ best }) => best.maximum,
  answered: ({ best }) => best.answered,
  ending: ({ best }) => OUTCOME_NAMES[best.session.outcome],
  tries: ({ tries }) => tries.length,
  'extra time': ({ extraTime }) => extraTime.map(describeTime).join(' | '),
};

function activityName({ number, title, seed }: ReportedActivity): string {
  return `Activity ${number} (${title}${seed === null ? '' : ` · seed ${seed}`})`;
}

/** A header, then a row for each pupil: their totals, and their best try at each activity. */
export function rowsByPupil({ pupils, activities }: ClassReport): Cell[][] {
  const header = activities.flatMap(activity =>
    Object.keys(RESULT_COLUMNS).map(
      (column, i) => `${i === 0 ? activityName(activity) : `Activity ${activity.number}`} ${column}`,
    ),
  );
  const row = (pupil: Pupil): Cell[] => [
    ...Object.values(PUPIL_COLUMNS).map(cell => cell(pupil)),
    ...activities.flatMap(({ key }) => {
      const result = pupil.results.get(key);
      return Object.values(RESULT_COLUMNS).map(cell => (result ? cell(result) : null));
    }),
  ];
  return [[...Object.keys(PUPIL_COLUMNS), ...header], ...pupils.map(row)];
}

const GAME_HEADER = ['Pupil', 'Activity', 'Settings', 'Seed', 'Try', 'Started', 'Extra time'];
const ANSWER_HEADER = ['Number', 'Round', 'Question', 'Fact', 'Right answer', 'Given', 'Score', 'Maximum', 'Seconds'];

/** The cells from Round to Maximum. A game without facts has only its question and what was given. */
function questionCells({ game }: Session, attempt: Attempt): Cell[] {
  const given = attempt.blank ? null : attempt.given;
  const question = definitionOf(game).facts?.questionOf(attempt);
  if (!question) return [null, unmarkedWordsOf(game)?.question(attempt) ?? null, null, null, given, null, null];
  const { round = null } = attempt as { round?: number };
  const fact = sayFact(standardFact(question.fact));
  return [round, sayQuestion(question), fact, answerTo(question), given, Number(attempt.correct), 1];
}

function answerRows(session: Session): Cell[][] {
  const first = (session.earlier?.answered ?? 0) + 1;
  return session.attempts.map((attempt, i) => [
    first + i,
    ...questionCells(session, attempt),
    Math.round(attempt.ms) / 1000,
  ]);
}

/** A header, then a row for each answer that a record holds. */
export function rowsByAnswer({ pupils, activities }: ClassReport): Cell[][] {
  const rows = pupils.flatMap(({ name, results }) =>
    activities.flatMap(({ key, number, title }) =>
      (results.get(key)?.tries ?? []).flatMap(({ session, timeFactor }, index) => {
        const started = new Date(session.startedAt).toISOString();
        const game = [name, number, title, session.seed, index + 1, started, describeTime(timeFactor)];
        return answerRows(session).map(cells => [...game, ...cells]);
      }),
    ),
  );
  return [[...GAME_HEADER, ...ANSWER_HEADER], ...rows];
}
