// `autostart`: the first question is on show, but the game begins only when the player acts. Until then there is no
// clock and no event, so a page or an LMS can still restore a saved game.
import type { Session } from '../../engine/games/names';
import type { Game, GameState, Setup } from '../../engine/record/game';
import { readSetting } from '../../engine/settings/read-settings';
import { flag } from '../../engine/settings/readers';
import type { GameHandle } from './game-handle';
import { isShortcut } from './keys';
import { newIdAndStart } from './new-record';

type State = GameState<Session> & { readonly phase?: string; readonly until?: number | null };

/** A game whose first question opens now, without any countdown. */
function opened(game: Game<State, never>, setup: Setup<Session['settings']>): State {
  const now = Math.floor(performance.now());
  const state = game.start(setup, now);
  if (state.phase !== 'countdown') return state;
  return game.move(game.start(setup, now - (Number(state.until) - now)), { type: 'tick' } as never, now);
}

/** Moving the focus, scrolling the page and using a dialog are not playing. */
function isPlaying(event: Event): boolean {
  if ((event.target as Element).closest('dialog, [part=help], [part=settings]')) return false;
  return !(event instanceof KeyboardEvent) || (/^(.|Enter)$/u.test(event.key) && !isShortcut(event));
}

/** Shows a game's first question, and begins the game at the player's first press. */
export class Autostart {
  /** The game on show, and as text what it was made from. */
  private preview?: { readonly open: () => State; readonly source: string };
  private isLoading = false;

  constructor(private readonly controller: GameHandle) {
    const root = controller.element.host.shadowRoot as ShadowRoot;
    for (const type of ['click', 'keydown', 'input']) root.addEventListener(type, this.onInput, { capture: true });
  }

  /** Call after drawing. The first question follows the settings until the game begins. */
  rendered(): void {
    const { controller } = this;
    if (controller.session || this.isLoading) return;
    if (!readSetting(flag, controller.element.autostart)) return this.close();
    const download = controller.downloadFor(controller.element);
    this.isLoading = !!download;
    void download?.then(() => {
      this.isLoading = false;
      controller.view.update();
    });
    const rules = !download && controller.rules();
    if (!rules || !rules.ok) return this.close();
    const [{ game }, setup] = [controller, controller.setupFor(rules.value)];
    const source = JSON.stringify([rules.value, setup.memory]);
    if (controller.isPreview && source === this.preview?.source) return;
    this.preview = { open: () => opened(game, setup), source };
    controller.isPreview = true;
    const stopped: State = { ...this.preview.open(), at: null, until: null };
    controller.show(stopped, true);
  }

  /** Goes back to the welcome screen, which says what is wrong or late. */
  private close(): void {
    const { controller } = this;
    if (!controller.isPreview) return;
    [controller.state, controller.isPreview] = [null, false];
    controller.view.update();
  }

  private readonly onInput = (event: Event): void => {
    const { controller, preview } = this;
    if (!controller.isPreview || !preview || !isPlaying(event)) return;
    // The same moves and setup give the question that the player has been reading.
    const state = preview.open();
    const session = Object.freeze({ ...state.session, startedAt: newIdAndStart().startedAt });
    controller.isPreview = false;
    controller.show({ ...state, session }, false);
    controller.announce(controller.element.mathStart);
  };
}

/** Makes a game's autostart. */
export function autostartFor(controller: GameHandle): Autostart {
  return new Autostart(controller);
}
