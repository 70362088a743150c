import { groupBy } from '../../src/engine/core/group-by';
import { definitionOf, type GameName, type Session } from '../../src/engine/games/lookup';
import type { Fact } from '../../src/engine/questions/facts';
import { totalScore, type Score } from '../../src/engine/questions/tally';
import { scoreOf } from '../../src/engine/record/session';
import { factsToPractise, tallyOf } from '../../src/engine/reports/analysis';
import { markOf, maximumOf } from '../../src/engine/reports/marks';
import type { TimeFactor } from '../../src/engine/settings/shared';

/** A pupil needs help when less than this share of their answers is right. Adaptive play aims just above it. */
export const HELP_ACCURACY = 0.7;

/** A pupil also needs help when their best marks average less than this. */
export const HELP_MARK = 0.5;

/** How many of a pupil's weak facts are named as the next to practise. */
export const NEXT_FACTS = 5;

/** One game as a pupil played it. `mark` is the gradebook's, from 0 to 1: null in a game without marks, and before any answer. */
export interface Try extends Score {
  readonly session: Session;
  readonly mark: number | null;
  /** The right answers that full marks take: the target, or the questions. Null in a game without marks. */
  readonly maximum: number | null;
  readonly timeFactor: TimeFactor;
}

/** What one pupil did in one activity. */
export interface PupilResult {
  /** Oldest first. */
  readonly tries: readonly Try[];
  /** The try with the highest mark, which is the one that a gradebook keeps. */
  readonly best: Try;
  /** The choices of extra time, in any try. */
  readonly extraTime: readonly TimeFactor[];
  readonly pauses: number;
}

/** All that one pupil handed in. The score counts only games that have a mark. */
export interface Pupil extends Score {
  readonly name: string;
  /** By the key of the activity. */
  readonly results: ReadonlyMap<string, PupilResult>;
  readonly games: number;
  readonly drills: number;
  /** The share of answers that are right, or null when there are none. */
  readonly accuracy: number | null;
  /** The mean of the best marks, or null when no game has a mark. */
  readonly mark: number | null;
  /** Which half of the rule says that the pupil needs help. */
  readonly help: 'accuracy' | 'mark' | null;
  /** Every missed or slow fact, the weakest first. */
  readonly weakFacts: readonly Fact[];
}

/** Orders records by when they began. */
export function byStart(a: Session, b: Session): number {
  return Date.parse(a.startedAt) - Date.parse(b.startedAt);
}

/** Whether a game's players can choose extra time. */
export function hasTimeChoice(game: GameName): boolean {
  return 'timeFactor' in definitionOf(game).settings;
}

function tryOf(session: Session): Try {
  const percent = markOf(session);
  return {
    session,
    ...scoreOf(session),
    mark: percent === null ? null : percent / 100,
    maximum: maximumOf(session),
    timeFactor: hasTimeChoice(session.game) ? (session.settings as { timeFactor: TimeFactor }).timeFactor : 1,
  };
}

function resultOf(sessions: readonly Session[]): PupilResult {
  const tries = [...sessions].sort(byStart).map(tryOf);
  const worth = ({ mark, correct, answered }: Try): number => (answered > 0 ? (mark ?? correct) : -1);
  return {
    tries,
    best: tries.reduce((best, next) => (worth(next) >= worth(best) ? next : best)),
    extraTime: [...new Set(tries.map(({ timeFactor }) => timeFactor))].filter(factor => factor !== 1),
    pauses: sessions.reduce((sum, { pauses = 0 }) => sum + pauses, 0),
  };
}

function helpFor(accuracy: number | null, mark: number | null): Pupil['help'] {
  if (accuracy !== null && accuracy < HELP_ACCURACY) return 'accuracy';
  // The margin keeps a mean of exactly 50% from counting as less through rounding.
  return mark !== null && mark < HELP_MARK - 1e-9 ? 'mark' : null;
}

/** Adds up one pupil's records. Drills are counted and never graded. */
export function pupilOf(name: string, sessions: readonly Session[], activityOf: (session: Session) => string): Pupil {
  const games = sessions.filter(session => !session.practiceOf);
  const results = new Map([...groupBy(games, activityOf)].map(([key, tries]) => [key, resultOf(tries)]));
  const score = totalScore([...results.values()].flatMap(({ tries }) => tries.filter(({ mark }) => mark !== null)));
  const marks = [...results.values()].flatMap(({ best }) => best.mark ?? []);
  const accuracy = score.answered > 0 ? score.correct / score.answered : null;
  const mark = marks.length > 0 ? marks.reduce((sum, next) => sum + next) / marks.length : null;
  return {
    name,
    results,
    games: games.length,
    drills: sessions.length - games.length,
    ...score,
    accuracy,
    mark,
    help: helpFor(accuracy, mark),
    weakFacts: factsToPractise(tallyOf(games), Infinity).map(({ fact }) => fact),
  };
}

const names = new Intl.Collator('en', { numeric: true });

/** Orders pupils: those who need help first, then from the lowest share of right answers, then by name. */
export function byNeed(a: Pupil, b: Pupil): number {
  return Number(!a.help) - Number(!b.help) || (a.accuracy ?? 2) - (b.accuracy ?? 2) || names.compare(a.name, b.name);
}
