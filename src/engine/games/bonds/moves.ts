import { isWithin } from '../../core/numbers';
import { randomAt, type Random } from '../../core/random';
import type { Score } from '../../questions/tally';
import { requeue } from '../../record/drill-queue';
import { advance, clockFor, moveClock, newSession, questionMs, type Game, type GameState } from '../../record/game';
import { lessonToResume, missToTeach } from '../../record/lesson';
import { scoreOf } from '../../record/session';
import { rulesIn } from '../../settings/roles';
import { markPicks } from './picks';
import type { BondSession } from './record';
import { puzzleSpan, topButton } from './rules';
import { BOND_SETTINGS, type BondSettings } from './settings';

/** The state of a `<math-game>`. */
export interface BondState extends GameState<BondSession>, Score {
  /** The number to make. */
  readonly puzzleNumber: number;
  /** In a `lesson`, the first pick. It is not recorded. */
  readonly lessonPick?: number | null;
}

/** Picks a number button, or takes the first pick back. */
export type BondMove = { readonly type: 'pick'; readonly number: number } | { readonly type: 'unpick' };

const FIRST_POSITION = { index: 0, ms: 0, pick: null };

/** Draws a Puzzle Number that is not the previous one. */
export function puzzleAfter(random: Random, settings: BondSettings, previous?: number): number {
  let puzzleNumber: number;
  do puzzleNumber = random(...puzzleSpan(settings));
  while (puzzleNumber === previous);
  return puzzleNumber;
}

function drawPuzzle({ seed, settings }: BondSession, index: number, previous: number): number {
  return puzzleAfter(randomAt(seed, 'math-game', index), settings, previous);
}

function withLesson(state: BondState, lesson: BondState['lesson']): BondState {
  return lesson ? { ...state, lesson, lessonPick: null, at: null } : state;
}

/** The first pick, while the second is awaited. */
export function firstPick({ lesson, lessonPick, session }: BondState): number | null {
  return lesson ? (lessonPick as number | null) : session.position.pick;
}

function restore(session: BondSession, now: number): BondState {
  let puzzleNumber = 0;
  for (let i = 0; i <= session.position.index; i++) puzzleNumber = drawPuzzle(session, i, puzzleNumber);
  puzzleNumber = session.position.queue?.[0] ?? puzzleNumber;
  return withLesson(
    { session, at: clockFor(session, now), ...scoreOf(session), puzzleNumber },
    lessonToResume(session),
  );
}

function mark(state: BondState, operands: [number, number], now: number): BondState {
  const { session, puzzleNumber, lesson } = state;
  if (lesson) {
    const isRight = markPicks(lesson.expected, operands, 0).correct;
    return { ...state, lessonPick: null, ...(isRight && { lesson: undefined, at: clockFor(session, now) }) };
  }
  const attempt = markPicks(puzzleNumber, operands, questionMs(state, now));
  const { correct } = attempt;
  const index = session.position.index + 1;
  const queue = session.position.queue && requeue(session.position.queue, correct);
  const done = queue ? queue.length === 0 : index >= (session.settings.questions ?? Infinity);
  const position = { ...FIRST_POSITION, index, ...(queue && { queue }) };
  const next = advance(state, now, { attempt, position, outcome: done ? 'finished' : 'playing' });
  const marked = {
    ...next,
    answered: state.answered + 1,
    correct: state.correct + Number(correct),
    puzzleNumber: queue?.[0] ?? drawPuzzle(session, index, puzzleNumber),
  };
  return withLesson(marked, missToTeach(next.session));
}

function setPick(state: BondState, pick: number | null, now: number): BondState {
  if (pick === firstPick(state)) return state;
  return state.lesson ? { ...state, lessonPick: pick } : advance(state, now, { position: { pick } });
}

function pickNumber(state: BondState, number: number, now: number): BondState {
  const { settings } = state.session;
  const first = firstPick(state);
  if (!isWithin(number, 1, topButton(settings))) return state;
  if (first === null) return setPick(state, number, now);
  if (first === number && !settings.doubles) return setPick(state, null, now);
  return mark(state, [first, number], now);
}

/** `<math-game>`: pick two numbers that add up to the Puzzle Number. `adaptive.ts` adds adaptive play. */
export const plainBondGame: Required<Omit<Game<BondState, BondMove>, 'check' | 'drill'>> = {
  name: 'math-game',
  settings: rulesIn(BOND_SETTINGS),
  start: (setup, now) => restore(newSession<BondSession>('math-game', setup, FIRST_POSITION), now),
  restore,
  move(state, move, now) {
    const isPlaying = state.session.outcome === 'playing';
    if (!isPlaying && !state.lesson) return state;
    switch (move.type) {
      case 'pick':
        return pickNumber(state, move.number, now);
      case 'unpick':
        return setPick(state, null, now);
      case 'end':
        return {
          ...(isPlaying ? advance(state, now, { outcome: 'ended', position: { pick: null } }) : state),
          lesson: undefined,
        };
      default:
        return state.lesson ? state : moveClock(state, move.type, now);
    }
  },
};
