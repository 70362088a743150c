import { guardDoublePresses } from '../../src/browser/double-press';
import { readSetting } from '../../src/engine/settings/read-settings';
import { PLAYER } from '../../src/engine/settings/shared';
import { LOCALE_EVENT } from '../../src/locales/loaded-languages';
import { handInScript, type HandInHost } from '../hand-in/contract';
import type { KeptResult } from '../hand-in/result-store';
import type { Activity } from '../shared/activity';
import { focusNameField, readName, type Refusal } from '../shared/cards';
import { focusGame } from '../shared/focus-game';
import { showPage, type Page } from '../shared/page';
import type { LinkFault } from '../shared/read-link';
import type { ActivityStore } from './activity-store';
import { PlayerGame } from './player-game';
import type { PlayerActions, PlayerScreen, PlayerState } from './state';
import { StorageWatch } from './storage-watch';
import { pageTitle, playerView } from './view';
import { playerWords } from './words';

/** The page around a game. It finds out who is playing, and keeps them from losing a result. */
export class PlayerPage implements PlayerActions {
  private readonly page: Page<PlayerState>;
  private readonly watch: StorageWatch;
  private handInLoaded?: Promise<void>;

  constructor(
    private readonly main: HTMLElement,
    private readonly activity: Activity,
    private readonly store: ActivityStore,
  ) {
    this.watch = new StorageWatch(store, activity.askName);
    const words = playerWords(activity.lang);
    const first: PlayerState = { activity, words, screen: { name: 'loading' }, missingFiles: [], cannotKeep: false };
    this.page = showPage(main, first, ({ state }) => playerView(state, this));
    const innerScene = (): unknown => main.querySelector<HTMLElement>('[data-scene]')?.dataset.scene;
    guardDoublePresses(main, () => `${this.page.state.screen.name} ${innerScene()}`);
    this.followLanguage();
    addEventListener(LOCALE_EVENT, () => this.followLanguage());
    addEventListener('pagehide', () => void this.game?.storeLatest());
    // Back may bring the page out of the browser's memory, after someone else has played in this tab.
    addEventListener(
      'pageshow',
      ({ persisted }) => persisted && 'player' in this.page.state.screen && this.open(this.handInLoaded),
    );
    for (const type of ['focus', 'visibilitychange']) {
      addEventListener(type, () => this.game?.catchUp() === false && this.update());
    }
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

  /** Shows the first screen. Call it once the game's element is defined. `handInLoaded` settles when that screen can be made. */
  open(handInLoaded?: Promise<void>): void {
    this.handInLoaded = handInLoaded;
    const { player: last } = this.store;
    const given = readSetting(PLAYER, this.activity.attributes.player) ?? '';
    this.store.results.eraseOld();
    if (!this.activity.askName) this.offerLastGame(last || given);
    else if (last) this.update({ name: 'same-player', asked: last });
    // Inside a frame, taking the focus on load would pull it away from the page around it.
    else if (parent === window) this.askName(given);
    else this.update({ name: 'ask-name', suggestion: given });
  }

  askName(suggestion: string = '', refused?: Refusal): void {
    const { game } = this;
    this.store.player = '';
    this.update({ name: 'ask-name', suggestion, refused });
    // Off the page the game pauses, but it no longer says so.
    void game?.storeLatest();
    focusNameField();
  }

  giveName(typed: string): void {
    const name = readName(typed);
    if (!name) return this.askName(typed, name === null ? 'empty' : 'too-long');
    const [last] = this.store.results.resultsOf(name);
    if (!last) return this.play(name);
    this.update({ name: 'known-name', asked: last.session.player ?? name, last });
    this.focusCard();
  }

  play(player: string): void {
    void this.openGame(player).then(({ element }) => requestAnimationFrame(() => focusGame(element)));
  }

  startAfresh(player: string, last: KeptResult): void {
    this.store.results.erase(last);
    this.play(player);
  }

  hasResults(player: string): boolean {
    return this.store.results.has(player);
  }

  handIn(player: string, id?: string): void {
    const { results } = this.store;
    const andDraw = (change: (result: KeptResult) => void) => (result: KeptResult) => {
      change.call(results, result);
      this.update();
    };
    const host: HandInHost<KeptResult> = {
      player,
      lang: this.activity.lang,
      results: () => results.resultsOf(player),
      areKept: () => this.store.persists && !this.page.state.cannotKeep,
      markHandedIn: andDraw(results.markHandedIn),
      erase: andDraw(results.erase),
      back: () => this.play(player),
      nextPupil: () => this.askName(),
    };
    const waiting: PlayerScreen = { name: 'hand-in', player, element: null };
    this.update(waiting);
    void this.handInLoaded?.then(() => {
      if (this.page.state.screen !== waiting) return;
      this.update({ ...waiting, element: handInScript.mathGameHandIn?.(host, id ? [id] : []) ?? null });
      this.main.querySelector<HTMLElement>('h2')?.focus();
    });
  }

  private followLanguage(): void {
    const words = playerWords(this.activity.lang);
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    this.page.update({ words });
    document.title = pageTitle(this.page.state);
  }

  private offerLastGame(player: string): void {
    const last = this.store.gameOf(player);
    if (last) this.update({ name: 'carry-on', player, last });
    else void this.openGame(player);
  }

  private async openGame(player: string): Promise<PlayerGame> {
    const { store } = this;
    const game = new PlayerGame(this.activity, player, store, () => this.update());
    const kept = store.gameOf(player);
    const rewound = this.watch.lostWorkOf(player) || kept?.behind === 1;
    store.player = player;
    this.update({ name: 'game', player, game });
    await game.resume(kept, store.reportDamage(player) ? 'playNotResumed' : rewound ? 'playRewound' : null);
    return game;
  }

  private focusCard(): void {
    this.main.querySelector<HTMLElement>('.card [tabindex]')?.focus();
  }

  private update(screen: PlayerScreen = this.page.state.screen): void {
    this.page.update({ screen, cannotKeep: this.watch.check() });
  }
}
