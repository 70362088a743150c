import { typedQuestion } from '../../questions/question';
import type { Score } from '../../questions/tally';
import type { Listed } from '../../questions/fact-set';
import { requeue } from '../../record/drill-queue';
import {
  advance,
  newSession,
  questionMs,
  snapshot,
  type CommonMove,
  type Game,
  type GameState,
} from '../../record/game';
import { lessonToResume, missToTeach } from '../../record/lesson';
import { scoreOf } from '../../record/session';
import { canMark, correctsMiss, markAnswer, type Given, type SumAttempt } from '../../record/sum-attempt';
import type { ListReader } from '../../settings/list-reader';
import { rulesIn } from '../../settings/roles';
import { timeLimitMs } from '../../settings/time-limit';
import { plannedQuestions, type QuizQuestion } from './questions';
import type { QuizSession } from './record';
import { QUIZ_SETTINGS, type QuizSettings } from './settings';

/**
 * What the quiz shows. `gap` and `times-up` come between two questions, and take no answer.
 * `ready` waits for Start after the warm-up. A `lesson` is given in the phase `question`.
 */
export type QuizPhase = 'countdown' | 'question' | 'gap' | 'times-up' | 'ready' | 'paused' | 'over';

/** The state of a `<math-quiz>`. */
export interface QuizState extends GameState<QuizSession>, Score {
  readonly phase: QuizPhase;
  /** When the phase ends by itself, or null when it waits for the player. */
  readonly until: number | null;
  /** The open question, or the one that is about to open. */
  readonly question: QuizQuestion;
  /** The questions that the seed gives. */
  readonly planned: readonly QuizQuestion[];
  /** The questions of `facts`, or with `topics` one of each form. */
  readonly listed: Listed;
  /** The warm-up questions that are left. It is empty between the warm-up and Start, and null otherwise. */
  readonly warmUp: readonly QuizQuestion[] | null;
}

/**
 * `answer` gives a number or the text of one, and `pass` is a miss with nothing given. `tick` lets time pass, and its `typed` is the answer if time has run out.
 * `stray-key` says that a key came between two questions. The common move `resume` also ends `ready`.
 */
export type QuizMove =
  | { readonly type: 'answer'; readonly given: Given }
  | { readonly type: 'pass' }
  | { readonly type: 'tick'; readonly typed?: Given | null }
  | { readonly type: 'stray-key' };

const COUNTDOWN_MS = 3000;
const CHECK_GAP_MS = 3000;
/** After time runs out, or a stray key, the next question waits this long for the typing to stop. */
const SETTLE_MS = 1500;
/** A question that was interrupted gets at least this long. */
const MIN_LEFT_MS = 2000;

/** The time for a question in milliseconds, with the player's extra time, or null when untimed. */
export function limitMs({ questionSeconds, timeFactor }: QuizSettings): number | null {
  return timeLimitMs(questionSeconds, timeFactor);
}

/** The time limit of the next question, in milliseconds, or null when untimed. */
export function nextLimitMs({ settings, position }: QuizSession): number | null {
  const limit = limitMs(settings);
  return limit && Math.max(limit - position.ms, MIN_LEFT_MS);
}

/** Whether the quiz is between two questions. */
export function isBetween({ phase }: QuizState): boolean {
  return phase === 'gap' || phase === 'times-up';
}

/** The record with the running clock counted in, for saving between answers. */
export function quizSnapshot(state: QuizState, now: number): QuizSession {
  return state.at !== null && state.until !== null ? snapshot(state, now) : state.session;
}

/** Whether a record is of a tables check, and not of its drill. */
export const isTablesCheck = ({ settings, practiceOf }: QuizSession): boolean => !!settings.preset && !practiceOf;

function withQuestion(state: Omit<QuizState, 'question'>): QuizState {
  const { session, planned, warmUp } = state;
  const { queue, index } = session.position;
  const drilled = queue?.[0] && typedQuestion(queue[0]);
  return { ...state, question: warmUp?.[0] ?? drilled ?? planned[index % planned.length] };
}

/** A phase in which the clock is stopped. */
function waiting(state: QuizState, phase: QuizPhase, until: number | null = null): QuizState {
  return { ...state, phase, until, at: null };
}

function restoreWith(session: QuizSession, listed: Listed): QuizState {
  const lesson = lessonToResume(session);
  const phase = session.outcome === 'playing' ? 'paused' : 'over';
  return withQuestion({
    session,
    at: null,
    ...scoreOf(session),
    phase: lesson ? 'question' : phase,
    lesson,
    until: null,
    planned: plannedQuestions(session, listed),
    listed,
    warmUp: null,
  });
}

/** Ends a wait. The time starts when the question can be seen, so a slow device loses none. */
function endWait(state: QuizState, now: number): QuizState {
  const { session, warmUp, lesson } = state;
  if (lesson) return waiting(state, 'question');
  if (session.outcome !== 'playing') return waiting(state, 'over');
  if (warmUp?.length === 0) return waiting(state, 'ready');
  const ms = nextLimitMs(session);
  return { ...state, phase: 'question', until: ms && now + ms, at: warmUp ? null : now };
}

function resume(before: QuizState, now: number): QuizState {
  if (before.phase !== 'paused' && before.phase !== 'ready') return before;
  const state = before.phase === 'ready' ? { ...before, warmUp: null } : before;
  const countsDown = limitMs(state.session.settings) !== null && state.warmUp?.length !== 0 && !state.lesson;
  return countsDown ? waiting(state, 'countdown', now + COUNTDOWN_MS) : endWait(state, now);
}

function pause(state: QuizState, now: number): QuizState {
  if (state.phase === 'paused' || state.phase === 'ready') return state;
  const { pauses = 0 } = state.session;
  return waiting(state.at === null ? state : advance(state, now, { pauses: pauses + 1 }), 'paused');
}

function recordAnswer(state: QuizState, given: Given | null, now: number): QuizState {
  const { session } = state;
  const attempt = markAnswer(state.question, given, questionMs(state, now));
  const index = session.position.index + 1;
  const queue = session.position.queue && requeue(session.position.queue, attempt.correct);
  const done = queue ? queue.length === 0 : index >= session.settings.questions;
  const position = { index, ms: 0, ...(queue && { queue }) };
  const next = advance(state, now, { attempt, position, outcome: done ? 'finished' : 'playing' });
  return { ...next, ...scoreOf(next.session), lesson: missToTeach(next.session) };
}

function answer(state: QuizState, given: Given | null, now: number): QuizState {
  const { session, warmUp, until } = state;
  // A timer that fires late must not add to the time of the answer.
  const answeredAt = Math.min(now, (until ?? now) + 0.5);
  const next = withQuestion(warmUp ? { ...state, warmUp: warmUp.slice(1) } : recordAnswer(state, given, answeredAt));
  const hasGap =
    isTablesCheck(session) && next.session.outcome === 'playing' && next.warmUp?.length !== 0 && !next.lesson;
  if (isDue(state, now)) return waiting(next, 'times-up', now + (hasGap ? CHECK_GAP_MS : SETTLE_MS));
  return hasGap ? waiting(next, 'gap', now + CHECK_GAP_MS) : endWait(next, now);
}

function isDue({ until }: QuizState, now: number): boolean {
  return until !== null && now >= until;
}

function tick(state: QuizState, typed: unknown, now: number): QuizState {
  if (!isDue(state, now)) return state;
  if (state.phase !== 'question') return endWait(state, now);
  return answer(state, canMark(state.question.fact, typed) ? typed : null, now);
}

/** A lesson ends with its right answer, or with the quiz. Its clock is stopped already, so a pause changes nothing. */
function moveInLesson(state: QuizState, move: QuizMove | CommonMove, now: number): QuizState {
  if (move.type === 'end') return end(state, now);
  const isRight = move.type === 'answer' && correctsMiss(state.lesson as SumAttempt, move.given);
  return isRight ? endWait({ ...state, lesson: undefined }, now) : state;
}

/** The record is finished while the last "Time's Up!" is still on screen. */
function moveWhenFinished(state: QuizState, { type }: QuizMove | CommonMove, now: number): QuizState {
  return state.phase === 'over' || type === 'answer' || type === 'pass' ? state : end(state, now);
}

function end(state: QuizState, now: number): QuizState {
  const over = state.session.outcome === 'playing' ? advance(state, now, { outcome: 'ended' }) : state;
  return waiting({ ...over, lesson: undefined }, 'over');
}

function play(state: QuizState, move: QuizMove | CommonMove, now: number): QuizState {
  if (state.lesson && state.phase === 'question') return moveInLesson(state, move, now);
  if (move.type === 'tick') return tick(state, move.typed, now);
  if (move.type === 'stray-key') {
    return isBetween(state) ? { ...state, until: Math.max(state.until as number, now + SETTLE_MS) } : state;
  }
  if (state.session.outcome !== 'playing') return moveWhenFinished(state, move, now);
  const isOpen = state.phase === 'question';
  switch (move.type) {
    case 'answer':
      return isOpen && canMark(state.question.fact, move.given) ? answer(state, move.given, now) : state;
    case 'pass':
      return isOpen ? answer(state, null, now) : state;
    case 'pause':
      return pause(state, now);
    case 'resume':
      return resume(state, now);
    default:
      return end(state, now);
  }
}

/** The moves of a `<math-quiz>`. */
export type QuizGame = Required<Omit<Game<QuizState, QuizMove>, 'check' | 'drill'>>;

/** `<math-quiz>`: a fixed number of questions, each answered once. `adaptive.ts` adds adaptive play. */
export function plainQuizGame(lists: ListReader): QuizGame {
  const restore = (session: QuizSession): QuizState =>
    restoreWith(session, lists.questionsIn(session.settings.facts ?? ''));
  return {
    name: 'math-quiz',
    settings: lists.checking(rulesIn(QUIZ_SETTINGS)),
    start: (setup, now) =>
      resume(restore(newSession<QuizSession>('math-quiz', setup, { index: 0, ms: 0 }, { pauses: 0 })), now),
    restore,
    move: play,
  };
}
