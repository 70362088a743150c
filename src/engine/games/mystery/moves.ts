import {
  advance,
  clockFor,
  moveClock,
  newSession,
  questionMs,
  type CommonMove,
  type Game,
  type GameState,
} from '../../record/game';
import { scoreOf } from '../../record/session';
import { rulesIn } from '../../settings/roles';
import type { Difficulty } from '../../settings/shared';
import { applySteps, chainAt, isInRange, undoSteps } from './chain';
import type { Step } from './operations';
import type { MysteryPosition, MysterySession } from './record';
import { MYSTERY_SETTINGS } from './settings';
import { checkMysterySettings, playableDifficulties } from './settings-check';

/** The state of a `<mystery-number>`. */
export interface MysteryState extends GameState<MysterySession> {
  /** The open trick's steps. Empty until its difficulty is chosen. */
  readonly steps: readonly Step[];
}

/**
 * The buttons of `<mystery-number>`. `again` is "Yes"; "No" is the common move `end`. `dispute` is
 * "That's not my number", and the `answer` after it is the player's own number.
 */
export type MysteryMove =
  | { readonly type: 'choose'; readonly difficulty: Difficulty }
  | { readonly type: 'answer'; readonly given: number }
  | { readonly type: 'next' | 'back' | 'cancel' | 'again' | 'dispute' };

function trickStart(difficulty: Difficulty | null, index: number): MysteryPosition {
  return { index, ms: 0, stage: difficulty ? 'steps' : 'choose', difficulty, step: 0, given: null };
}

function stepsOf({ seed, settings: { operations }, position: { difficulty, index } }: MysterySession): Step[] {
  return (difficulty && chainAt({ seed, difficulty, operations }, index)) ?? [];
}

function restore(session: MysterySession, now: number): MysteryState {
  return { session, at: clockFor(session, now), steps: stepsOf(session) };
}

function openTrick(state: MysteryState, position: MysteryPosition, now: number): MysteryState {
  const next = advance(state, now, { position });
  return { ...next, steps: stepsOf(next.session) };
}

function turnCard(state: MysteryState, by: number, now: number): MysteryState {
  const last = state.steps.length + 1;
  const step = state.session.position.step + by;
  if (step < 0) return state;
  return advance(state, now, { position: { step, stage: step === last ? 'answer' : 'steps', given: null } });
}

function answer(state: MysteryState, given: number, now: number): MysteryState {
  const { steps } = state;
  const difficulty = state.session.position.difficulty as Difficulty;
  const revealed = undoSteps(steps, difficulty, given)?.pop()?.before ?? null;
  const correct = revealed !== null;
  const attempt = { difficulty, steps, given, revealed, correct, ms: questionMs(state, now) };
  return advance(state, now, { attempt, position: { given, ms: 0, stage: correct ? 'revealed' : 'answer' } });
}

/** Removes `thought` from the position, which closes "That's not my number". */
function withoutDispute(state: MysteryState): MysteryState {
  const { thought, ...position } = state.session.position;
  return { ...state, session: { ...state.session, position } };
}

/** Records the number that the player says they thought of. Unless it is the one revealed, the reveal is withdrawn. */
function submitOwnNumber(state: MysteryState, thought: number, now: number): MysteryState {
  const { session, steps } = state;
  if (!isInRange(thought, session.position.difficulty as Difficulty)) return state;
  if (applySteps(steps, thought) === session.position.given) return advance(withoutDispute(state), now);
  const withdrawn = session.attempts.slice(-1).map(last => ({ ...last, revealed: null, correct: false, thought }));
  const attempts = [...session.attempts.slice(0, -1), ...withdrawn];
  return advance({ ...state, session: { ...session, attempts } }, now, { position: { thought } });
}

/** The screen that a position stands for: its stage, or one of the two that follow "That's not my number". */
export function screenAt({ stage, thought }: MysteryPosition): MysteryPosition['stage'] | 'own-number' | 'slip' {
  if (stage !== 'revealed' || thought === undefined) return stage;
  return thought === null ? 'own-number' : 'slip';
}

const MOVES_AT: Record<ReturnType<typeof screenAt>, readonly MysteryMove['type'][]> = {
  choose: ['choose', 'cancel'],
  steps: ['next', 'back', 'cancel'],
  answer: ['answer', 'back', 'cancel'],
  revealed: ['again', 'dispute'],
  'own-number': ['answer', 'back'],
  slip: ['again'],
  cancelled: ['again'],
};

function press(state: MysteryState, action: MysteryMove, now: number): MysteryState {
  const { settings, position } = state.session;
  const screen = screenAt(position);
  if (!MOVES_AT[screen].includes(action.type)) return state;
  if (screen === 'own-number')
    return action.type === 'answer' ? submitOwnNumber(state, action.given, now) : advance(withoutDispute(state), now);
  switch (action.type) {
    case 'choose':
      return playableDifficulties(settings).includes(action.difficulty)
        ? openTrick(state, trickStart(action.difficulty, position.index), now)
        : state;
    case 'answer':
      return Number.isSafeInteger(action.given) ? answer(state, action.given, now) : state;
    case 'cancel':
      return advance(state, now, { position: { stage: 'cancelled', given: null } });
    case 'dispute':
      return advance(state, now, { position: { thought: null } });
    case 'again':
      return openTrick(withoutDispute(state), trickStart(settings.difficulty, position.index + 1), now);
    default:
      return turnCard(state, action.type === 'next' ? 1 : -1, now);
  }
}

function move(state: MysteryState, action: MysteryMove | CommonMove, now: number): MysteryState {
  if (state.session.outcome !== 'playing') return state;
  switch (action.type) {
    case 'end':
      return advance(state, now, { outcome: scoreOf(state.session).correct > 0 ? 'finished' : 'ended' });
    case 'pause':
    case 'resume':
      return moveClock(state, action.type, now);
    default:
      return press(state, action, now);
  }
}

/** `<mystery-number>`: follow the steps, and the game names the number that you thought of. */
export const mysteryGame: Required<Omit<Game<MysteryState, MysteryMove>, 'drill'>> = {
  name: 'mystery-number',
  settings: rulesIn(MYSTERY_SETTINGS),
  check: checkMysterySettings,
  start: (setup, now) =>
    restore(newSession<MysterySession>('mystery-number', setup, trickStart(setup.settings.difficulty, 0)), now),
  restore,
  move,
};
