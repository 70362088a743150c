import { deepFreeze } from '../core/freeze';
import type { Result } from '../core/result';
import type { SettingsTable } from '../settings/read-settings';
import type { Memory } from './memory-format';
import { SESSION_FORMAT, SESSION_VERSION, type BaseSession } from './session';

/** What a game needs from outside to begin, since the engine has no clock and no randomness. */
export interface Setup<Settings> {
  /** A name for the record that no other record has. */
  readonly id: string;
  readonly seed: string;
  /** The date and time, in ISO 8601. */
  readonly startedAt: string;
  readonly player?: string | null;
  readonly settings: Settings;
  /** What the player knew before this game. Only adaptive play reads it. */
  readonly memory?: Memory;
}

/** What every game's state holds. */
export interface GameState<S extends BaseSession = BaseSession> {
  /** The record as of the last change. It is frozen. */
  readonly session: S;
  /** The time up to which the record counts, or null while the clock is stopped. */
  readonly at: number | null;
  /** With `teach`, the miss whose right answer the player must enter to go on. It can outlast the game's last question. */
  readonly lesson?: S['attempts'][number];
}

/** The moves that every game takes. */
export type CommonMove = { readonly type: 'pause' } | { readonly type: 'resume' } | { readonly type: 'end' };

/**
 * The shape that every game has. `now` is milliseconds on any clock that never runs backwards.
 * A move that makes no sense in the current state gives back the same state.
 */
export interface Game<State extends GameState, Move> {
  readonly name: State['session']['game'];
  /** The description of the game's rules, for `readSettings`. */
  readonly settings: SettingsTable<State['session']['settings']>;
  /** Finds rules that are each valid but together leave nothing to ask. */
  readonly check?: (settings: State['session']['settings']) => Result<unknown>;
  /** Begins a game. */
  readonly start: (setup: Setup<State['session']['settings']>, now: number) => State;
  /** Resumes from a record that `readSession` accepted. */
  readonly restore: (session: State['session'], now: number) => State;
  /** Gives the state after a move. */
  readonly move: (state: State, move: Move | CommonMove, now: number) => State;
  /** Begins an untimed drill of a record's mistakes, or gives null when it has none. */
  readonly drill?: (
    parent: State['session'],
    name: Pick<Setup<unknown>, 'id' | 'startedAt'>,
    now: number,
  ) => State | null;
}

/** What one move changes in a record. */
export interface Change<S extends BaseSession> {
  readonly position?: Partial<S['position']>;
  readonly attempt?: S['attempts'][number];
  readonly outcome?: S['outcome'];
  readonly pauses?: number;
}

/** The record of a game that has just begun. */
export function newSession<S extends BaseSession>(
  game: S['game'],
  { id, seed, startedAt, player, settings }: Setup<S['settings']>,
  position: S['position'],
  more: Pick<S, 'practiceOf' | 'pauses'> = {},
): S {
  const named = {
    format: SESSION_FORMAT,
    version: SESSION_VERSION,
    id,
    game,
    seed,
    settings,
    ...(player && { player }),
  };
  const fresh = { startedAt, activeMs: 0, revision: 0, outcome: 'playing', position, attempts: [] };
  return deepFreeze({ ...named, ...fresh, ...more } as BaseSession as S);
}

/** Whole milliseconds of play that the record does not count yet. */
export function elapsed({ at }: GameState, now: number): number {
  return at === null ? 0 : Math.max(0, Math.floor(now - at));
}

/** Milliseconds that the open question has been on screen. */
export function questionMs(state: GameState, now: number): number {
  return state.session.position.ms + elapsed(state, now);
}

/** The state with its time brought up to `now`, a change made, and the revision raised. */
export function advance<State extends GameState>(
  state: State,
  now: number,
  change: Change<State['session']> = {},
): State {
  const { session, at } = state;
  const { attempt, position, ...fields } = change;
  const spent = elapsed(state, now);
  const next = deepFreeze({
    ...session,
    ...fields,
    activeMs: session.activeMs + spent,
    revision: session.revision + 1,
    position: { ...session.position, ms: session.position.ms + spent, ...position },
    attempts: attempt ? Object.freeze([...session.attempts, deepFreeze(attempt)]) : session.attempts,
  });
  return { ...state, session: next, at: at === null || next.outcome !== 'playing' ? null : at + spent };
}

/** The record with the running clock counted in. Its revision is not raised, so that the next move's record is the newer one. */
export function snapshot<S extends BaseSession>(
  state: GameState<S>,
  now: number,
  position?: Partial<S['position']>,
): S {
  return Object.freeze({ ...advance(state, now, { position }).session, revision: state.session.revision });
}

/** Pauses or resumes the clock, for a game that has no pause screen. */
export function moveClock<State extends GameState>(state: State, type: 'pause' | 'resume', now: number): State {
  if (type === 'resume') return state.at === null ? { ...state, at: now } : state;
  return state.at === null ? state : { ...advance(state, now), at: null };
}

/** The `at` of a game that is restored from its record: now, unless the game is over. */
export function clockFor(session: BaseSession, now: number): number | null {
  return session.outcome === 'playing' ? now : null;
}
