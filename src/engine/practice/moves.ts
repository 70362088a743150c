// One practice, as a game. After each answer it updates the child's memory and level, and chooses the next question.
import { deepFreeze } from '../core/freeze';
import { QUIZ_SETTINGS, type QuizSettings } from '../games/quiz/settings';
import { advance, moveClock, newSession, questionMs, type CommonMove, type Setup } from '../record/game';
import { lessonToResume } from '../record/lesson';
import type { Memory } from '../record/memory-format';
import { canMark, correctsMiss, markAnswer, type Given } from '../record/sum-attempt';
import { readSettings } from '../settings/read-settings';
import { rulesIn } from '../settings/roles';
import { yearId } from '../topics/topics';
import { afterAnswer } from './knowledge';
import { MAX_ANSWER_MS } from './length';
import { searchAfter, type Answer } from './level';
import { finalisePractice, MAX_QUESTIONS, OWN_PRACTICE_SEED, type PracticeSession } from './record';
import { answersOf, newState, placeAtEnd, withNextQuestion, type PracticePlan, type PracticeState } from './state';

/**
 * `answer` gives a number or the text of one, and `pass` is a miss with nothing given. `date` is in milliseconds from
 * 1970, and `memory` replaces the state's, when something else may have added to it.
 */
export type PracticeMove = ({ readonly type: 'answer'; readonly given: Given } | { readonly type: 'pass' }) & {
  readonly date: number;
  readonly memory?: Memory;
};

/** What names a new record. */
type RecordName = Pick<Setup<unknown>, 'id' | 'startedAt'>;

/** The moves of a practice. `now` is milliseconds on any clock that never runs backwards. */
export interface PracticeGame {
  /** Begins a practice. */
  readonly start: (
    setup: Omit<Setup<unknown>, 'settings' | 'memory'>,
    plan: PracticePlan,
    now: number,
  ) => PracticeState;
  /** Resumes an open practice at `date`, with a new question. */
  readonly restore: (session: PracticeSession, plan: PracticePlan, date: number, now: number) => PracticeState;
  /** Gives the state after a move. One that makes no sense there gives back the same state. */
  readonly move: (state: PracticeState, move: PracticeMove | CommonMove, now: number) => PracticeState;
  /**
   * Moves the open question to a new record, so that each record holds one day's answers. End the old one with `move`.
   * A practice that was `leftOpen` overnight begins again, and one that runs across midnight keeps what is done.
   */
  readonly nextDay: (state: PracticeState, name: RecordName, leftOpen: boolean, now: number) => PracticeState;
}

const RULES = { adaptive: true, remember: true, teach: true, questions: MAX_QUESTIONS };

/** A record with the settings that a plan gives it. `answers` are its own. */
function under(
  { topics, isAssigned, difficulty }: PracticePlan,
  session: PracticeSession,
  answers: readonly Answer[],
): PracticeSession {
  const years = [...new Set(answers.map(({ item }) => yearId(item.topic.year)))];
  const read = readSettings(rulesIn(QUIZ_SETTINGS), { ...RULES, difficulty, topics: topics ?? years });
  const { value: settings } = read as { value: QuizSettings };
  const { index, ms } = session.position;
  const assigned = topics && isAssigned && { assignedTopics: settings.topics?.join() };
  return deepFreeze({ ...session, ...assigned, settings, position: { index, ms } });
}

function finished(state: PracticeState, outcome: 'ended' | 'finished'): PracticeState {
  const session = deepFreeze(finalisePractice({ ...state.session, outcome }));
  return { ...state, session, at: null, ...(outcome === 'finished' && { done: 1, place: placeAtEnd(state) }) };
}

function answer(before: PracticeState, given: Given | null, move: PracticeMove, now: number): PracticeState {
  const { plan, item, session } = before;
  const { date, memory = before.memory } = move;
  const attempt = markAnswer(before.question, given, questionMs(before, now));
  const { correct } = attempt;
  const today = [...before.today, { item, correct }];
  const moved = advance(before, now, { attempt, position: { index: session.position.index + 1, ms: 0 } });
  const state: PracticeState = {
    ...moved,
    session: under(plan, moved.session, today.slice(-moved.session.attempts.length)),
    memory: afterAnswer(memory, attempt, date),
    today,
    search: plan.topics ? before.search : searchAfter(plan.place, memory, before.search, { item, correct }),
    ...(!correct && { lesson: attempt, at: null }),
  };
  const next = withNextQuestion(state, date);
  return next.done < 1 ? next : finished(next, 'finished');
}

/** A lesson ends with its right answer. Its clock is stopped already, so a pause changes nothing. */
function moveInLesson(state: PracticeState, move: PracticeMove | CommonMove, now: number): PracticeState {
  if (move.type !== 'answer' || !correctsMiss(state.lesson as NonNullable<PracticeState['lesson']>, move.given))
    return state;
  return { ...state, lesson: undefined, at: state.session.outcome === 'playing' ? now : null };
}

function move(state: PracticeState, made: PracticeMove | CommonMove, now: number): PracticeState {
  const isOpen = state.session.outcome === 'playing';
  if (made.type === 'end' && isOpen) return { ...finished(advance(state, now), 'ended'), lesson: undefined };
  if (state.lesson) return made.type === 'end' ? { ...state, lesson: undefined } : moveInLesson(state, made, now);
  if (!isOpen || made.type === 'end') return state;
  if (made.type === 'pause' || made.type === 'resume') return moveClock(state, made.type, now);
  if (made.type === 'pass') return answer(state, null, made, now);
  return canMark(state.question.fact, made.given) ? answer(state, made.given, made, now) : state;
}

function restore(session: PracticeSession, plan: PracticePlan, date: number, now: number): PracticeState {
  const lesson = lessonToResume(session);
  return withNextQuestion(
    { ...newState(under(plan, session, answersOf(session.attempts)), plan), lesson, at: lesson ? null : now },
    date,
    true,
  );
}

const newRecord = (setup: Omit<Setup<unknown>, 'settings'>, ms: number): PracticeSession =>
  newSession<PracticeSession>('math-quiz', { ...setup, settings: {} as QuizSettings }, { index: 0, ms });

/** `<math-practice>`: a few minutes of questions at one child's own level, each miss with its lesson. */
export const practiceGame: PracticeGame = {
  start(setup, plan, now) {
    const seed = [...(OWN_PRACTICE_SEED + setup.seed)].slice(0, 200).join('');
    return restore(newRecord({ ...setup, seed }, 0), plan, Date.parse(setup.startedAt), now);
  },
  restore,
  move,
  nextDay(state, name, leftOpen, now) {
    const { plan, session, carried } = state;
    const ms = Math.min(MAX_ANSWER_MS, questionMs(state, now));
    return {
      ...state,
      session: under(plan, newRecord({ ...session, ...name }, ms), []),
      at: state.at === null ? null : now,
      ...(leftOpen ? { carried: [], today: [], done: 0 } : { carried: [...carried, ...session.attempts] }),
    };
  },
};
