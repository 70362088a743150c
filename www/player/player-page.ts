import { guardDoublePresses } from '../../src/browser/double-press';
import { playerKey } from '../../src/engine/core/names';
import { readSetting } from '../../src/engine/settings/read-settings';
import { PLAYER } from '../../src/engine/settings/shared';
import { LOCALE_EVENT } from '../../src/locales/loaded-languages';
import type { HandInHost } from '../../src/storage/progress/hand-in';
import type { GameResult } from '../../src/storage/progress/result';
import type { Activity } from '../shared/activity';
import { readName, type NameError } from '../../src/browser/typed-name';
import { focusNameField } from '../shared/cards';
import type { FileLoader } from '../shared/file-loader';
import { showPage, type Page } from '../shared/page';
import type { LinkFault } from '../shared/read-link';
import { HAND_IN_FILE } from '../shared/site-files';
import type { ActivityStore } from './activity-store';
import { storageScript } from './device-storage';
import { resultProgressKey, PlayerGame } from '../shared/player-game';
import type { PlayerActions, PlayerScreen, PlayerState } from './state';
import { pageTitle, playerView } from './view';
import { playerTranslator } from './translator';

/** The page around a game. It finds out who is playing, and keeps them from losing a result. */
export class PlayerPage implements PlayerActions {
  private readonly page: Page<PlayerState>;
  /** The player and progress of a game that this tab could not store before it was reloaded. */
  private unsaved?: [player: string, progress: string] = history.state?.unsaved;
  private store!: ActivityStore;
  private storeOpened?: Promise<void>;
  private handInLoaded?: Promise<void>;

  constructor(
    private readonly main: HTMLElement,
    activity: Activity,
  ) {
    const i18n = playerTranslator(activity.lang);
    const first: PlayerState = { activity, i18n, screen: { name: 'loading' }, missingFiles: [], faults: [] };
    this.page = showPage(main, first, ({ state }) => playerView(state, this));
    guardDoublePresses(main, () => this.page.state.screen.name);
    this.applyLanguage();
    addEventListener(LOCALE_EVENT, () => this.applyLanguage());
  }

  private get activity(): Activity {
    return this.page.state.activity;
  }

  private get game(): PlayerGame | null {
    const { screen } = this.page.state;
    return screen.name === 'game' ? screen.game : null;
  }

  /** Names the files that failed to load. */
  showMissing(missingFiles: readonly string[]): void {
    this.page.update({ missingFiles });
  }

  /** Shows what is wrong with the address, in place of the game. */
  refuse(errors: readonly LinkFault[]): void {
    this.page.update({ screen: { name: 'bad-link', errors } });
  }

  /** Shows the first screen, and loads what comes after it. Call it once the game's element is defined. */
  open(activity: Activity, store: ActivityStore, loader: FileLoader): void {
    this.page.update({ activity });
    this.store = store;
    addEventListener('pagehide', () => void this.game?.saveLatest());
    // Back may bring the page out of the back/forward cache, after someone else has played in this tab.
    addEventListener(
      'pageshow',
      ({ persisted }) => persisted && 'player' in this.page.state.screen && this.showFirstScreen(),
    );
    addEventListener('visibilitychange', () => this.syncFromStore());
    this.storeOpened = store.open(loader, () => this.syncFromStore());
    if (activity.askName)
      this.handInLoaded = this.storeOpened.then(() =>
        loader.required(HAND_IN_FILE, () => !!customElements.get('math-hand-in')),
      );
    this.showFirstScreen();
  }

  askName(suggestion: string = '', error?: NameError): void {
    const { game } = this;
    this.store.player = '';
    this.update({ name: 'ask-name', suggestion, error });
    // A game that is removed from the page pauses without an event, so save it here.
    void game?.saveLatest();
    focusNameField();
  }

  async giveName(typed: string): Promise<void> {
    const name = readName(typed);
    if (!name) return this.askName(typed, name === null ? 'empty' : 'too-long');
    if (!(await this.load(name))) return;
    const last = this.store.lastResultOf(name);
    if (!last) return this.play(name);
    this.update({ name: 'known-name', asked: last.session.player ?? name, last });
    this.focusCard();
  }

  play(player: string): void {
    void this.openGame(player).then(game => game && requestAnimationFrame(() => game.element.focus()));
  }

  startOver(player: string, last: GameResult): void {
    this.store.results.erase(last);
    this.play(player);
  }

  hasResults(player: string): boolean {
    return this.store.results.resultsOf(player).size > 0;
  }

  saveFile(player: string): void {
    storageScript.mathGameStorage?.saveFile(this.store.results, player);
  }

  handIn(player: string, id?: string): void {
    const host: HandInHost = {
      player,
      store: this.store.results,
      first: id ? { id } : 'list',
      back: () => this.play(player),
      nextPupil: () => this.askName(),
    };
    const placeholder: PlayerScreen = { name: 'hand-in', player, element: null };
    this.update(placeholder);
    void this.handInLoaded?.then(() => {
      if (this.page.state.screen === placeholder)
        this.update({ ...placeholder, element: storageScript.mathGameStorage?.handIn(host) ?? null });
    });
  }

  private applyLanguage(): void {
    const i18n = playerTranslator(this.activity.lang);
    Object.assign(document.documentElement, { lang: i18n.lang, dir: i18n.dir });
    this.page.update({ i18n });
    document.title = pageTitle(this.page.state);
  }

  private showFirstScreen(): void {
    const { player: last } = this.store;
    const given = readSetting(PLAYER, this.activity.attributes.player) ?? '';
    if (!this.activity.askName) void this.offerLastGame(last || given);
    else if (last) this.update({ name: 'same-player', asked: last });
    // Inside a frame, taking the focus on load would pull it away from the page around it.
    else if (parent === window) this.askName(given);
    else this.update({ name: 'ask-name', suggestion: given });
  }

  /** Fetches a player's results, and returns whether the page is still waiting for them. */
  private async load(player: string): Promise<boolean> {
    const placeholder: PlayerScreen = { name: 'loading' };
    this.update(placeholder);
    await this.storeOpened;
    await this.store.results.load(player);
    return this.page.state.screen === placeholder;
  }

  private async offerLastGame(player: string): Promise<void> {
    await this.load(player);
    const last = this.store.gameOf(player);
    if (last) this.update({ name: 'carry-on', player, last });
    else await this.openGame(player);
  }

  private async openGame(player: string): Promise<PlayerGame | null> {
    const { store, unsaved } = this;
    if (!(await this.load(player))) return null;
    const game = new PlayerGame(this.activity, player, store, () => this.update());
    const result = store.gameOf(player);
    const isOwn = unsaved?.[0] === playerKey(player);
    if (isOwn) this.unsaved = undefined;
    store.player = player;
    this.update({ name: 'game', player, game });
    const isRewound = isOwn && unsaved[1] !== resultProgressKey(result);
    await game.resume(result, store.reportDamage(player) ? 'playNotResumed' : isRewound ? 'playRewound' : null);
    return game;
  }

  /** Applies changes from the store or another tab. */
  private syncFromStore(): void {
    if (!this.game?.syncFromStore()) this.update();
  }

  private focusCard(): void {
    this.main.querySelector<HTMLElement>('.card [tabindex]')?.focus();
  }

  private update(screen: PlayerScreen = this.page.state.screen): void {
    const { faults } = this.store.results;
    this.page.update({ screen, faults: [...faults] });
    const { game } = this;
    if (!game?.result) return;
    const unsaved = faults.has('not-saved') ? [playerKey(game.player), resultProgressKey(game.result)] : undefined;
    // When storage fails, `history.state` is the only thing that survives a reload.
    if (String(unsaved) !== String(history.state?.unsaved)) history.replaceState({ unsaved }, '');
  }
}
