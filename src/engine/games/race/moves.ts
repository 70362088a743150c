import { typedQuestion } from '../../questions/question';
import type { Score } from '../../questions/tally';
import type { Listed } from '../../questions/fact-set';
import { requeue } from '../../record/drill-queue';
import {
  advance,
  elapsed,
  newSession,
  questionMs,
  snapshot,
  type Change,
  type CommonMove,
  type Game,
  type GameState,
} from '../../record/game';
import { missToTeach } from '../../record/lesson';
import { scoreOf } from '../../record/session';
import { canMark, correctsMiss, markAnswer, type Given } from '../../record/sum-attempt';
import type { ListReader } from '../../settings/list-reader';
import { rulesIn } from '../../settings/roles';
import { drawProblem, drilledProblem, type RaceProblem } from './problems';
import type { RacePosition, RaceSession } from './record';
import { roundMs } from './rules';
import { RACE_SETTINGS, type RaceSettings } from './settings';

/** What the race shows. `ready` waits for Start between rounds. A `lesson` is part of `question`. */
export type RacePhase = 'countdown' | 'question' | 'times-up' | 'ready' | 'paused' | 'over';

/** The state of a `<mathmatic-race>`. `correct` is the points. */
export interface RaceState extends GameState<RaceSession>, Score {
  readonly phase: RacePhase;
  /** When the countdown or "Time's Up!" ends. */
  readonly until: number;
  /** The open problem. */
  readonly drawn: RaceProblem;
  /** The questions of `facts`, or with `topics` one of each form. */
  readonly listed: Listed;
}

/**
 * `answer` gives a number or the text of one, `pass` is a miss with nothing given, and `tick` only lets time pass.
 * The common move `resume` also starts the next round.
 */
export type RaceMove =
  { readonly type: 'answer'; readonly given: Given } | { readonly type: 'pass' } | { readonly type: 'tick' };

const INTERLUDE_MS = 3000;

function roundStart(settings: RaceSettings, round: number): RacePosition {
  return { round, index: 0, ms: 0, msLeft: roundMs(settings) };
}

function openProblem(session: RaceSession, listed: Listed): RaceProblem {
  const { round, index } = session.position;
  const drilled = drilledProblem(session);
  if (drilled) return drilled;
  let drawn = drawProblem(session, listed, round, 0, null);
  for (let i = 1; i <= index; i++) drawn = drawProblem(session, listed, round, i, drawn);
  return drawn;
}

function withLesson(state: RaceState, lesson: RaceState['lesson']): RaceState {
  return lesson ? { ...state, lesson, phase: 'question', at: null } : state;
}

function restoreWith(session: RaceSession, listed: Listed): RaceState {
  const waiting = session.position.msLeft === 0 ? 'ready' : 'paused';
  const phase = session.outcome === 'playing' ? waiting : 'over';
  return withLesson(
    { session, at: null, ...scoreOf(session), phase, until: 0, drawn: openProblem(session, listed), listed },
    phase === 'paused' ? missToTeach(session) : undefined,
  );
}

/** Milliseconds left in the round, or null when it is untimed. */
export function msLeftAt(state: RaceState, now: number): number | null {
  const { msLeft } = state.session.position;
  return msLeft === null ? null : Math.max(0, msLeft - elapsed(state, now));
}

/** When the race next changes by itself, or null when it waits for the player. */
export function nextDeadline({ phase, until, at, session }: RaceState): number | null {
  if (phase === 'countdown' || phase === 'times-up') return until;
  return at === null || session.position.msLeft === null ? null : at + session.position.msLeft;
}

function record(state: RaceState, now: number, phase: RacePhase, change: Change<RaceSession> = {}): RaceState {
  const next = advance(state, now, { ...change, position: { msLeft: msLeftAt(state, now), ...change.position } });
  return { ...next, phase, at: phase === 'question' ? next.at : null };
}

function endRound(state: RaceState, deadline: number): RaceState {
  const { position, settings } = state.session;
  // Rounding in a fractional clock must not leave a millisecond on the timer.
  const change = { position: { msLeft: 0 } };
  const late = deadline + 0.5;
  if (position.round >= settings.rounds) return record(state, late, 'over', { ...change, outcome: 'lost' });
  return { ...record(state, late, 'times-up', change), until: deadline + INTERLUDE_MS };
}

function passTime(state: RaceState, now: number): RaceState {
  const deadline = nextDeadline(state);
  if (deadline === null || now < deadline) return state;
  // The round starts when its first problem can be seen, so a slow device loses no time.
  if (state.phase === 'countdown') return { ...state, phase: 'question', at: now };
  if (state.phase === 'times-up') return { ...state, phase: 'ready' };
  return passTime(endRound(state, deadline), now);
}

function run(state: RaceState, now: number): RaceState {
  const { position, settings } = state.session;
  const fresh = position.index === 0 && position.msLeft !== null && position.msLeft === roundMs(settings);
  return fresh ? { ...state, phase: 'countdown', until: now + INTERLUDE_MS } : { ...state, phase: 'question', at: now };
}

function resume(state: RaceState, now: number): RaceState {
  if (state.phase === 'paused') return run(state, now);
  if (state.phase !== 'ready') return state;
  const { position, settings } = state.session;
  const next = advance(state, now, { position: roundStart(settings, position.round + 1) });
  return run({ ...next, drawn: openProblem(next.session, state.listed) }, now);
}

function pause(state: RaceState, now: number): RaceState {
  if (state.phase === 'countdown') return record(state, now, 'paused');
  if (state.phase !== 'question' || state.lesson) return state;
  return record(state, now, 'paused', { pauses: (state.session.pauses ?? 0) + 1 });
}

function answer(state: RaceState, given: Given | null, now: number): RaceState {
  const { session, drawn, lesson } = state;
  if (lesson) return correctsMiss(lesson, given) ? { ...state, lesson: undefined, at: now } : state;
  const { round } = session.position;
  const attempt = { ...markAnswer(typedQuestion(drawn.problem), given, questionMs(state, now)), round };
  const { correct } = attempt;
  const score = { answered: state.answered + 1, correct: state.correct + Number(correct) };
  const index = session.position.index + 1;
  const queue = session.position.queue && requeue(session.position.queue, correct);
  const change = { attempt, position: { index, ms: 0, ...(queue && { queue }) } };
  if (queue ? queue.length === 0 : score.correct >= session.settings.target) {
    return { ...record(state, now, 'over', { ...change, outcome: queue ? 'finished' : 'won' }), ...score };
  }
  const next = record(state, now, 'question', change);
  const problem = drilledProblem(next.session) ?? drawProblem(session, state.listed, round, index, drawn);
  return withLesson({ ...next, ...score, drawn: problem }, missToTeach(next.session));
}

/** The record with the running clock counted in, for saving between answers. */
export function raceSnapshot(state: RaceState, now: number): RaceSession {
  const msLeft = state.phase === 'question' && msLeftAt(state, now);
  return msLeft ? snapshot(state, now, { msLeft }) : state.session;
}

function play(before: RaceState, move: RaceMove | CommonMove, now: number): RaceState {
  const state = passTime(before, now);
  if (state.phase === 'over') return state;
  // A problem that was not yet on screen cannot have been answered.
  const isOpen = before.phase === 'question' && state === before;
  switch (move.type) {
    case 'answer':
      return isOpen && canMark(state.lesson ?? state.drawn.problem, move.given)
        ? answer(state, move.given, now)
        : state;
    case 'pass':
      return isOpen ? answer(state, null, now) : state;
    case 'pause':
      return pause(state, now);
    case 'resume':
      return resume(state, now);
    case 'end':
      return record({ ...state, lesson: undefined }, now, 'over', { outcome: 'ended' });
    default:
      return state;
  }
}

/** The moves of a `<mathmatic-race>`. */
export type RaceGame = Required<Omit<Game<RaceState, RaceMove>, 'check' | 'drill'>>;

/** `<mathmatic-race>`: reach the target before the rounds run out. `adaptive.ts` adds adaptive play. */
export function plainRaceGame(lists: ListReader): RaceGame {
  const restore = (session: RaceSession): RaceState =>
    restoreWith(session, lists.questionsIn(session.settings.facts ?? ''));
  return {
    name: 'mathmatic-race',
    settings: lists.checking(rulesIn(RACE_SETTINGS)),
    start(setup, now) {
      const session = newSession<RaceSession>('mathmatic-race', setup, roundStart(setup.settings, 1), { pauses: 0 });
      return run(restore(session), now);
    },
    restore,
    move: play,
  };
}
