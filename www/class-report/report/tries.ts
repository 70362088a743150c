import { definitionOf, type Attempt, type GameName, type Session } from '../../../src/engine/games/lookup';
import { questionFromId, type Question } from '../../../src/engine/questions/question';
import type { Score } from '../../../src/engine/questions/tally';
import { markOf, maximumOf } from '../../../src/engine/reports/marks';
import type { TimeFactor } from '../../../src/engine/settings/shared';
import { dayOf } from '../../shared/days';
import { isOwnPractice } from '../../../src/storage/progress/practice-record';
import { unpackRecord } from '../../../src/storage/packed-record';
import type { ClassResult, MoodleResult, PlayedResult } from '../../../src/storage/class/class-result';
import { cached } from './cached';
import { teacherRulesOf } from './wording';

/** One game, or one attempt in Moodle, as the report counts it. */
export interface Try extends Score {
  readonly result: ClassResult;
  /** The record without its answers. Moodle gives none. */
  readonly head: Session | null;
  /** When it began, in milliseconds from 1970, and on which local day. */
  readonly at: number;
  readonly day: number;
  /** The same for tries with the same game and rules, from the practice page, or from the same activity in Moodle. */
  readonly setUp: number;
  /** The gradebook's mark, from 0 to 1: null in a game without marks, and before any answer. */
  readonly mark: number | null;
  /** The right answers that full marks take, where that is known. */
  readonly maximum: number | null;
  readonly timeFactor: TimeFactor;
}

/** One answer of a try. */
export interface Answer {
  /** Null in a game without facts, and where Moodle's report left it out. */
  readonly question: Question | null;
  readonly given: number | null;
  readonly correct: boolean;
  /** Null from Moodle, which reports no times. */
  readonly ms: number | null;
  readonly attempt?: Attempt;
}

/** Whether a game's players can choose extra time. */
export function hasTimeChoice(game: GameName): boolean {
  return 'timeFactor' in definitionOf(game).settings;
}

const shareOf = (percent: number | null): number | null => (percent === null ? null : percent / 100);

const setUps = new Map<string, number>();

/** A number for each description of a set-up. Thousands of tries are grouped by it after each added result. */
function setUpNumber(description: string): number {
  if (!setUps.has(description)) setUps.set(description, setUps.size);
  return setUps.get(description) as number;
}

function playedTry(result: PlayedResult): Try {
  const { head, score } = result;
  // A mark needs only the score, which a record may hold in place of its answers.
  const scored = { ...head, attempts: [], earlier: score } as Session;
  const at = Date.parse(head.startedAt);
  return {
    result,
    head,
    at,
    day: dayOf(at),
    answered: score.answered,
    correct: score.correct,
    setUp: setUpNumber(JSON.stringify([head.game, isOwnPractice(head) || teacherRulesOf(head)])),
    mark: shareOf(markOf(scored)),
    maximum: maximumOf(scored),
    timeFactor: hasTimeChoice(head.game) ? (head.settings as { timeFactor: TimeFactor }).timeFactor : 1,
  };
}

function moodleTry(result: MoodleResult): Try {
  const { answers, startedAt, activity, mark } = result;
  const at = Date.parse(startedAt);
  const correct = answers.filter(([, , isRight]) => isRight).length;
  return {
    result,
    head: null,
    at,
    day: dayOf(at),
    answered: answers.length,
    correct,
    setUp: setUpNumber(activity),
    mark: shareOf(mark),
    maximum: null,
    timeFactor: 1,
  };
}

/** The try that a result stands for. */
export const tryOf = cached((result: ClassResult): Try =>
  result.kind === 'played' ? playedTry(result) : moodleTry(result),
);

/** The answers that a try holds, in order. Unpacking them is the slow part of a report. */
export function answersOf({ result }: Try): Answer[] {
  if (result.kind === 'moodle') {
    return result.answers.map(([id, given, correct]) => ({ question: questionFromId(id), given, correct, ms: null }));
  }
  const { game, attempts } = unpackRecord(result);
  const { factsAsked } = definitionOf(game);
  return attempts.map(attempt => ({
    question: factsAsked?.questionOf(attempt) ?? null,
    given: attempt.blank ? null : attempt.given,
    correct: attempt.correct,
    ms: attempt.ms,
    attempt,
  }));
}

/** Whether a try is a drill of mistakes, which is never graded. */
export function isDrill({ head }: Try): boolean {
  return Boolean(head?.practiceOf);
}
