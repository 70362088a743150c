import type { EventEmitter } from '@stencil/core';
import type { AnswerDetail, SessionDetail } from '../../browser/events';
import type { Result } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import type { CommonMove, Game, GameState, Setup } from '../../engine/record/game';
import type { GameResult } from '../../engine/record/game-result';
import type { FormElement } from '../form/form-element';
import type { View } from '../frame/view';

/** What a game's Stencil class gives its controller, beside a property for each setting. */
export interface GameComponent extends FormElement {
  readonly passMark?: unknown;
  readonly autostart?: unknown;
  readonly sound?: unknown;
  readonly mathStart: EventEmitter<SessionDetail>;
  readonly mathAnswer: EventEmitter<AnswerDetail>;
  readonly mathProgress: EventEmitter<SessionDetail>;
  readonly mathEnd: EventEmitter<SessionDetail>;
  readonly mathAgain: EventEmitter<SessionDetail>;
}

/** The attributes that decide the next game. Its seed is null when any will do. */
export type NextGame<Settings> = Pick<Setup<Settings>, 'player' | 'settings'> & { readonly seed: string | null };

/** A `GameController`, as the features that it loads see it. That class documents each member. */
export interface GameHandle {
  state: GameState<Session> | null;
  parent: Session | null;
  isPreview: boolean;
  readonly element: GameComponent;
  readonly view: View;
  readonly game: Game<GameState<Session>, never>;
  readonly session: Session | null;
  readonly passMark: number | null;
  resultOf(session: Session): GameResult;
  rules(): Result<NextGame<Session['settings']>>;
  setupFor(next: NextGame<Session['settings']>): Setup<Session['settings']>;
  downloadFor(settings: object): Promise<unknown> | undefined;
  play(move: CommonMove): void;
  begin(state: GameState<Session>, parent: Session | null, event: EventEmitter<SessionDetail>): void;
  show(state: GameState<Session>, fresh: boolean): void;
  announce(event: EventEmitter<SessionDetail>): void;
  syncVisibility(): void;
}
