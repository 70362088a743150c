import { guardDoublePresses } from '../../src/browser/double-press';
import { plainText } from '../../src/engine/core/plain-text';
import { readSetting } from '../../src/engine/settings/read-settings';
import { PLAYER } from '../../src/engine/settings/shared';
import { LOCALE_EVENT } from '../../src/locales/loaded-languages';
import type { Activity, SettingError } from '../shared/activity';
import { showPage, type Page } from '../shared/page';
import { PlayerGame } from './player-game';
import type { ProgressStore } from './progress-store';
import type { PlayerActions, PlayerScreen, PlayerState } from './state';
import { pageTitle, playerView } from './view';
import { playerWords } from './words';

/** The page around a game. It finds out who is playing, and keeps them from losing a result. */
export class PlayerPage implements PlayerActions {
  private readonly page: Page<PlayerState>;

  constructor(
    private readonly main: HTMLElement,
    private readonly activity: Activity,
    private readonly store: ProgressStore,
  ) {
    const words = playerWords(activity.lang);
    const first: PlayerState = { activity, words, screen: { name: 'loading' }, missingFiles: [] };
    this.page = showPage(main, first, ({ state }) => playerView(state, this));
    guardDoublePresses(main, () => `${this.page.state.screen.name} ${main.querySelector('dialog') !== null}`);
    this.followLanguage();
    addEventListener(LOCALE_EVENT, () => this.followLanguage());
    addEventListener('pagehide', () => {
      const { screen } = this.page.state;
      if (screen.name === 'game') void screen.game.storeLatest();
    });
  }

  /** Names the files that failed to load. */
  showMissing(missingFiles: readonly string[]): void {
    this.page.update({ missingFiles });
  }

  /** Shows what is wrong with the address, in place of the game. */
  refuse(errors: readonly SettingError[]): void {
    this.show({ name: 'bad-link', errors });
  }

  /** Shows the first screen. Call it once the game's element is defined. */
  open(): void {
    const last = this.store.player;
    const given = readSetting(PLAYER, this.activity.attributes.player) ?? '';
    if (last && (last !== given || this.store.progressOf(last))) this.show({ name: 'same-player', player: last });
    else if (!this.activity.askName) void this.openGame(given);
    // Inside a frame, taking the focus on load would pull it away from the page around it.
    else if (parent === window) this.askName(given);
    else this.show({ name: 'ask-name', suggestion: given });
  }

  askName(suggestion: string = '', refused?: 'empty' | 'too-long'): void {
    this.show({ name: 'ask-name', suggestion, refused });
    this.main.querySelector('input')?.focus();
  }

  giveName(typed: string): void {
    const name = plainText(typed) ? readSetting(PLAYER, typed.replace(/\s+/g, ' ')) : null;
    if (name) this.play(name);
    else this.askName(typed, name === null ? 'empty' : 'too-long');
  }

  play(player: string): void {
    void this.openGame(player).then(({ element }) => requestAnimationFrame(() => focusGame(element)));
  }

  closeWarning(): void {
    const { screen } = this.page.state;
    // Closing the dialog before it is removed gives the focus back to the game.
    this.main.querySelector('dialog')?.close();
    if (screen.name === 'game') this.show({ ...screen, warning: false });
  }

  private followLanguage(): void {
    const words = playerWords(this.activity.lang);
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    this.page.update({ words });
    document.title = pageTitle(this.page.state);
  }

  private async openGame(player: string): Promise<PlayerGame> {
    const game = new PlayerGame(this.activity, player, this.store, () => this.page.update());
    game.element.addEventListener('math-again', event => this.guardResult(game, event));
    this.store.player = player;
    this.show({ name: 'game', game });
    if (!(await game.resume())) this.show({ name: 'game', game, notResumed: true });
    return game;
  }

  private guardResult(game: PlayerGame, event: Event): void {
    if (!this.activity.askName || game.progress?.handedIn) return;
    event.preventDefault();
    this.show({ name: 'game', game, warning: true });
    this.main.querySelector('dialog')?.showModal();
  }

  private show(screen: PlayerScreen): void {
    this.page.update({ screen });
  }
}

// The card that had the focus is gone, so the keyboard carries on inside the game.
function focusGame({ shadowRoot }: HTMLElement): void {
  const targets = ['answer', 'start', 'frame'].map(part => shadowRoot?.querySelector<HTMLElement>(`[part~="${part}"]`));
  targets.find(Boolean)?.focus();
}
