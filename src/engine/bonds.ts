import { puzzleSpan, topButton } from './bond-rules';
import { firstMisses, requeue } from './drill';
import { bondFact } from './facts';
import { advance, clockFor, moveClock, newSession, questionMs, type Game, type GameState } from './game';
import { isWithin } from './numbers';
import { randomAt } from './random';
import { scoreOf, type BondSession, type Score, type SumAttempt } from './session';
import { BOND_SETTINGS } from './settings';

/** The state of a `<math-game>`. */
export interface BondState extends GameState<BondSession>, Score {
  /** The number to make. */
  readonly puzzleNumber: number;
}

/** Picks a number button, or takes the first pick back. */
export type BondMove = { readonly type: 'pick'; readonly number: number } | { readonly type: 'unpick' };

const FIRST_POSITION = { index: 0, ms: 0, pick: null };

function drawPuzzle({ seed, settings }: BondSession, index: number, previous: number): number {
  const random = randomAt(seed, 'math-game', index);
  let puzzleNumber: number;
  do puzzleNumber = random(...puzzleSpan(settings));
  while (puzzleNumber === previous);
  return puzzleNumber;
}

function restore(session: BondSession, now: number): BondState {
  const { index, queue } = session.position;
  let puzzleNumber = 0;
  for (let i = 0; i <= index; i++) puzzleNumber = drawPuzzle(session, i, puzzleNumber);
  return { session, at: clockFor(session, now), ...scoreOf(session), puzzleNumber: queue?.[0] ?? puzzleNumber };
}

function mark(state: BondState, operands: [number, number], now: number): BondState {
  const { session, puzzleNumber } = state;
  const given = operands[0] + operands[1];
  const correct = given === puzzleNumber;
  const attempt: SumAttempt = {
    operator: 'add',
    operands,
    expected: puzzleNumber,
    given,
    correct,
    ms: questionMs(state, now),
  };
  const index = session.position.index + 1;
  const queue = session.position.queue && requeue(session.position.queue, correct);
  const done = queue ? queue.length === 0 : index >= (session.settings.questions ?? Infinity);
  const position = { ...FIRST_POSITION, index, ...(queue && { queue }) };
  return {
    ...advance(state, now, { attempt, position, outcome: done ? 'finished' : 'playing' }),
    answered: state.answered + 1,
    correct: state.correct + Number(correct),
    puzzleNumber: queue?.[0] ?? drawPuzzle(session, index, puzzleNumber),
  };
}

function setPick(state: BondState, pick: number | null, now: number): BondState {
  return pick === state.session.position.pick ? state : advance(state, now, { position: { pick } });
}

function pickNumber(state: BondState, number: number, now: number): BondState {
  const { settings, position } = state.session;
  if (!isWithin(number, 1, topButton(settings))) return state;
  if (position.pick === null) return setPick(state, number, now);
  if (position.pick === number && !settings.doubles) return setPick(state, null, now);
  return mark(state, [position.pick, number], now);
}

/** `<math-game>`: pick two numbers that add up to the Puzzle Number. */
export const bondGame: Required<Omit<Game<BondState, BondMove>, 'check'>> = {
  name: 'math-game',
  settings: BOND_SETTINGS,
  start: (setup, now) => restore(newSession<BondSession>('math-game', setup, FIRST_POSITION), now),
  restore,
  move(state, move, now) {
    if (state.session.outcome !== 'playing') return state;
    switch (move.type) {
      case 'pick':
        return pickNumber(state, move.number, now);
      case 'unpick':
        return setPick(state, null, now);
      case 'end':
        return advance(state, now, { outcome: 'ended', position: { pick: null } });
      default:
        return moveClock(state, move.type, now);
    }
  },
  drill(parent, name, now) {
    const queue = firstMisses(parent.attempts, miss => bondFact(miss.expected)).map(miss => miss.expected);
    if (queue.length === 0) return null;
    const setup = { ...parent, ...name, settings: { ...parent.settings, questions: null, adaptive: false } };
    return restore(
      newSession<BondSession>('math-game', setup, { ...FIRST_POSITION, queue }, { practiceOf: parent.id }),
      now,
    );
  },
};
