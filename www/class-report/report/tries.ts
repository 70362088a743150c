import { factsAskedBy } from '../../../src/engine/games/facts';
import type { Attempt, GameName, Session } from '../../../src/engine/games/names';
import { settingsFor } from '../../../src/engine/games/settings';
import type { Question } from '../../../src/engine/questions/question';
import type { SumAttempt } from '../../../src/engine/record/sum-attempt';
import type { Score } from '../../../src/engine/questions/tally';
import type { Choice } from '../../../src/engine/reports/has-topics';
import { maximumOf, resultOf } from '../../../src/engine/reports/marks';
import { finderFor, guessTopic, type TopicFinder } from '../../../src/engine/reports/topic-finder';
import type { TimeFactor } from '../../../src/engine/settings/extra-time';
import { dayOf } from '../../../src/browser/days';
import { isChosenByChild, isOwnPractice } from '../../../src/engine/practice/record';
import { unpackRecord } from '../../../src/storage/packed-record';
import type { ClassResult, MoodleResult, PaperResult, PlayedResult } from '../../../src/storage/class/class-result';
import { cached, cachedByText } from '../markbook/cached';
import { questionWithId } from '../markbook/question-ids';
import { teacherRulesOf } from './wording';

/** Who chose the topics of a daily practice: the path, a teacher's link, or the child. */
export type PracticeKind = 'path' | 'assigned' | 'free';

/** One game, or one attempt in Moodle, as the report counts it. */
export interface Try extends Score {
  readonly result: ClassResult;
  /** The record without its answers. Moodle gives none. */
  readonly head: Session | null;
  /** When it counts, in milliseconds since 1970, and on which local day: a game's start, or Moodle's last access. */
  readonly at: number;
  readonly day: number;
  /** The day that the result itself gives. Where that is wrong, `day` is another. */
  readonly ownDay: number;
  /** When it began by its own date, in milliseconds since 1970. */
  readonly startedAt: number;
  /** Null for any other game. */
  readonly practice: PracticeKind | null;
  /** The same for tries with the same game and rules, for one kind of daily practice, or for one activity in Moodle. */
  readonly setUp: number;
  /** The same for tries with the same kind of questions, however long they are. Null where the questions move on with the child. */
  readonly topic: number | null;
  /** Finds the topic of each of its questions. Null when its answers count only as facts. */
  readonly findTopic: TopicFinder | null;
  /** Whether it was stopped or left before its end. */
  readonly isCutShort: boolean;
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
  /** For a fraction or a remainder, only the nearest number. */
  readonly given: number | null;
  /** The answer in the plain form, where `given` may not say it all. */
  readonly typed?: string;
  readonly correct: boolean;
  /** Null from Moodle, which reports no times. */
  readonly ms: number | null;
  readonly attempt?: Attempt;
}

/** Whether a game's players can choose extra time. */
export function hasTimeChoice(game: GameName): boolean {
  return 'timeFactor' in settingsFor(game);
}

const shareOf = (percent: number | null): number | null => (percent === null ? null : percent / 100);

let setUps = 0;

/** A number for each description of a set-up. Thousands of tries are grouped by it after each added result. */
const setUpNumber = cachedByText(() => setUps++);

/** The rules that change how long a game is or what it shows, and not how hard its questions are. */
const NOT_OF_TOPIC = new Set(['questions', 'order', 'target', 'rounds', 'noRepeats', 'feedback', 'locked', 'teach']);

function kindOf({ head, title, assignedTopics }: PlayedResult): Pick<Try, 'practice' | 'setUp' | 'topic'> {
  const numberOf = (...description: unknown[]): number => setUpNumber(JSON.stringify(description));
  if (!isOwnPractice(head)) {
    const rules = teacherRulesOf(head);
    return {
      practice: null,
      setUp: numberOf(head.game, rules),
      topic: numberOf(
        head.game,
        rules.filter(([key]) => !NOT_OF_TOPIC.has(key)),
      ),
    };
  }
  if (assignedTopics) return { practice: 'assigned', setUp: numberOf(assignedTopics), topic: numberOf(assignedTopics) };
  if (isChosenByChild({ ...head, title }))
    return {
      practice: 'free',
      setUp: numberOf('free'),
      topic: numberOf('free', (head.settings as Choice).topics ?? title),
    };
  return { practice: 'path', setUp: numberOf('path'), topic: null };
}

function playedTry(result: PlayedResult): Try {
  const { head, score } = result;
  // A mark needs only the score, which a record may hold in place of its answers.
  const scored = { ...head, attempts: [], earlier: score } as Session;
  const { mark, complete } = resultOf(scored);
  const at = Date.parse(head.startedAt);
  return {
    result,
    head,
    at,
    day: dayOf(at),
    ownDay: dayOf(at),
    startedAt: at,
    answered: score.answered,
    correct: score.correct,
    ...kindOf(result),
    findTopic: finderFor(head),
    isCutShort: !complete,
    mark: shareOf(mark),
    maximum: maximumOf(scored),
    timeFactor: hasTimeChoice(head.game) ? (head.settings as { timeFactor: TimeFactor }).timeFactor : 1,
  };
}

/** The score of a mark from paper. */
export function paperOf(result: ClassResult): PaperResult['paper'] | undefined {
  return 'paper' in result ? result.paper : undefined;
}

function moodleTry(result: MoodleResult): Try {
  const { answers, startedAt, lastAt, activity, mark } = result;
  const at = Date.parse(lastAt) || Date.parse(startedAt);
  const correct = answers.filter(([, , isRight]) => isRight).length;
  return {
    result,
    head: null,
    at,
    day: dayOf(at),
    ownDay: dayOf(at),
    startedAt: Date.parse(startedAt),
    answered: answers.length,
    correct,
    practice: null,
    setUp: setUpNumber(activity),
    topic: setUpNumber(activity),
    findTopic: guessTopic,
    isCutShort: false,
    mark: shareOf(mark),
    maximum: paperOf(result)?.outOf ?? null,
    timeFactor: 1,
  };
}

/** The try that a result stands for. */
export const tryOf = cached((result: ClassResult): Try =>
  result.kind === 'played' ? playedTry(result) : moodleTry(result),
);

/** How many answers of a Moodle row count as one game, when the row runs over several days. */
const PART_ANSWERS = 20;

/** Splits a try into game-sized segments. Moodle gives a term's practice as one row, with no date for any answer. */
export const segmentsOf = cached((tried: Try): Try[] => {
  const { result, answered, ownDay } = tried;
  const count = Math.floor(answered / PART_ANSWERS);
  if (result.kind !== 'moodle' || count < 2 || dayOf(tried.startedAt) >= ownDay) return [tried];
  return Array.from({ length: count }, (_, part) => {
    const end = answered - (count - 1 - part) * PART_ANSWERS;
    const answers = result.answers.slice(part === 0 ? 0 : end - PART_ANSWERS, end);
    const own = { ...result, answers };
    return { ...tried, result: own, answered: answers.length, correct: moodleTry(own).correct };
  });
});

/** The answers that a try holds, in order. Unpacking them is the slow part of a report. */
export function answersOf({ result }: Try): Answer[] {
  if (result.kind === 'moodle') {
    return result.answers.map(([id, given, correct, typed]) => ({
      question: questionWithId(id),
      given,
      typed,
      correct,
      ms: null,
    }));
  }
  const { game, attempts } = unpackRecord(result);
  const factsAsked = factsAskedBy(game);
  return attempts.map(attempt => ({
    question: factsAsked?.questionOf(attempt) ?? null,
    given: attempt.blank ? null : attempt.given,
    typed: (attempt as SumAttempt).typed,
    correct: attempt.correct,
    ms: attempt.ms,
    attempt,
  }));
}

/** What a pupil gave, in the plain form. Null for no answer. */
export function givenText({ typed, given }: Answer): string | null {
  return given === null ? null : (typed ?? `${given}`.replace('-', '−'));
}

/** Whether a try asked a teacher's list. A daily practice's list is the page's own. */
export function isList({ head, practice }: Try): boolean {
  return head !== null && !practice && 'facts' in head.settings && Boolean(head.settings.facts);
}

/** Whether a try is a drill of mistakes, which is never graded. */
export function isDrill({ head }: Try): boolean {
  return Boolean(head?.practiceOf);
}
