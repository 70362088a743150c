import { dayOf } from '../../src/browser/days';
import { guardDoublePresses } from '../../src/browser/double-press';
import { LOCALE_EVENT } from '../../src/locales/loaded-languages';
import type { ProgressStore } from '../../src/storage/progress/progress-store';
import { handInElement, openResults, saveResultsOf } from '../shared/device-results';
import { FileLoader } from '../shared/file-loader';
import { loadGame } from '../shared/load-game';
import { showPage, type Page } from '../shared/page';
import { PageHistory, type Route } from '../shared/page-history';
import { PlayerGame } from '../shared/player-game';
import type { LinkFault } from '../shared/read-link';
import { HAND_IN_FILE } from '../shared/site-files';
import type { Task, Week, WeekPupil } from '../shared/week';
import { loadActivity, PRACTICE_TAG, practiceElement } from './open-task';
import { PupilWork } from './pupil-work';
import type { Place, PupilScreen, WeekActions, WeekScreen, WeekState } from './state';
import { activityFor, taskName } from './tasks';
import { weekTranslator } from './translator';
import { weekView } from './view';

const today = (): number => dayOf(Date.now());

/** A place as the history has it. */
const placeKey = (place: Place): string => (typeof place === 'string' ? place : `task:${place.workId}`);

/** The page of a week's link. It finds out who has the device, and leads them through their tasks. */
export class WeekPage implements WeekActions {
  readonly loader: FileLoader = new FileLoader(missingFiles => this.page.update({ missingFiles }));
  private readonly page: Page<WeekState>;
  private store!: ProgressStore;
  private history!: PageHistory;
  private handInLoaded?: Promise<void>;
  /** The day on which the screen was opened. */
  private day: number = today();
  /** Counts the screens that were asked for, so that a slow one cannot replace a later one. */
  private turn = 0;

  /** `onIdle` is called when a reload may have become harmless. */
  constructor(
    private readonly main: HTMLElement,
    private readonly week: Week,
    private readonly onIdle: () => void,
  ) {
    const i18n = weekTranslator(week.lang);
    const first: WeekState = { week, i18n, screen: { name: 'starting' }, missingFiles: [], faults: [] };
    this.page = showPage(main, first, ({ state }) => weekView(state, this));
    guardDoublePresses(main, () => `${this.turn}`);
    addEventListener(LOCALE_EVENT, () => this.applyLanguage());
  }

  /** Whether a reload would interrupt nothing and lose nothing. */
  get isIdle(): boolean {
    const { screen, faults } = this.page.state;
    return faults.length === 0 && (screen.name === 'pupils' || screen.name === 'tasks');
  }

  private get game(): PlayerGame | null {
    const { screen } = this.page.state;
    return screen.name === 'game' ? screen.game : null;
  }

  /** Shows what is wrong with the link, in place of the week. */
  refuse(faults: readonly LinkFault[]): void {
    this.page.update({ screen: { name: 'bad-link', faults } });
  }

  /** Shows the tiles, or after a reload the screen that was open. */
  open(): void {
    this.store = openResults(() => this.syncFromStore());
    this.history = new PageHistory(route => this.showRoute(route));
    addEventListener('pagehide', () => void this.game?.saveLatest());
    addEventListener('visibilitychange', () => (this.isOld && !document.hidden ? this.leave() : this.syncFromStore()));
    this.showRoute(this.history.route);
  }

  leave(): void {
    const { pupils } = this.week;
    this.day = today();
    if (pupils.length === 1) return this.go(pupils[0], 'tasks');
    this.begin({ depth: 0, child: null, screen: 'pupils' });
    this.show({ name: 'pupils' });
  }

  go(pupil: WeekPupil, place: Place): void {
    if (this.isOld && 'work' in this.page.state.screen) return this.leave();
    const depth = Number(this.week.pupils.length > 1) + Number(place !== 'tasks');
    const turn = this.begin({ depth, child: pupil.id, screen: placeKey(place) });
    const work = new PupilWork(pupil, this.store);
    this.update({ name: 'loading', work });
    void this.prepare(work, place).then(makeScreen => turn === this.turn && this.show({ ...makeScreen(), work }));
  }

  saveFile({ player }: PupilWork): void {
    saveResultsOf(this.store, player);
  }

  /** On a later day another child may have the device. */
  private get isOld(): boolean {
    return this.day !== today();
  }

  private showRoute(route: Route | null): void {
    const pupil = route?.day === today() && this.week.pupils.find(({ id }) => id === route.child);
    if (!pupil) return this.leave();
    const places: Place[] = ['hand-in', ...pupil.tasks];
    this.go(pupil, places.find(place => placeKey(place) === route.screen) ?? 'tasks');
  }

  /** Leaves the screen for another, and gives the new turn. */
  private begin(route: Omit<Route, 'day'>): number {
    // A game that is removed from the page pauses without an event, so save it here.
    void this.game?.saveLatest();
    this.history.sync({ ...route, day: (this.day = today()) });
    return ++this.turn;
  }

  /** Loads all that a place needs, and gives the function that makes its screen. */
  private async prepare(work: PupilWork, place: Place): Promise<() => PupilScreen> {
    // It loads while the pupil works, so that handing in needs no connection.
    this.handInLoaded ??= this.loader.required(HAND_IN_FILE, () => !!customElements.get('math-hand-in'));
    await this.store.load(work.player);
    if (place !== 'tasks' || work.hasResults) await work.register();
    if (place === 'tasks') return () => ({ name: 'tasks' });
    if (place === 'hand-in') return this.handInLoaded.then(() => () => this.handInScreen(work));
    if (!place.activity) return loadGame(PRACTICE_TAG, this.loader).then(() => () => this.practiceScreen(work, place));
    const { activity, faults } = await loadActivity(place.activity, this.loader);
    if (faults.length > 0) return () => ({ name: 'bad-task', faults });
    return () => {
      const store = work.storeFor(place, taskName(this.page.state.i18n, place));
      const game = new PlayerGame(activityFor(activity, work.pupil.support), work.player, store, () => this.update());
      const notice = this.store.reportDamage(work.player) ? 'playNotResumed' : null;
      // The element must be on the page first.
      queueMicrotask(() => void game.resume(work.openGameOf(place), notice));
      return { name: 'game', game };
    };
  }

  private practiceScreen(work: PupilWork, task: Task): PupilScreen {
    const { results, resultOf } = work.storeFor(task, taskName(this.page.state.i18n, task));
    const element = practiceElement(work, task, {
      // The element's answers reach this page through the database. Without that, the page needs its own copy to hand in.
      onSession: session => this.store.faults.size > 0 && results.save(resultOf(session)),
      onFinish: () => this.go(work.pupil, 'tasks'),
    });
    return { name: 'practice', element };
  }

  private handInScreen({ pupil, player }: PupilWork): PupilScreen {
    const back = (): void => this.go(pupil, 'tasks');
    const nextPupil = this.week.pupils.length > 1 ? (): void => this.leave() : undefined;
    return {
      name: 'hand-in',
      element: handInElement({ player, store: this.store, first: 'waiting', back, nextPupil }),
    };
  }

  private applyLanguage(): void {
    const i18n = weekTranslator(this.week.lang);
    Object.assign(document.documentElement, { lang: i18n.lang, dir: i18n.dir });
    document.title = i18n.text('dailyWeek');
    this.page.update({ i18n });
  }

  /** Applies changes from the store or another tab. */
  private syncFromStore(): void {
    if (!this.game?.syncFromStore()) this.update();
  }

  /** Shows a new screen from its top, and gives it the focus. */
  private show(screen: WeekScreen): void {
    const isFirst = this.page.state.screen.name === 'starting';
    this.update(screen);
    this.onIdle();
    scrollTo(0, 0);
    // Inside a frame, taking the focus on load would pull it away from the page around it.
    if (isFirst || screen.name === 'hand-in' || (this.turn === 1 && parent !== window)) return;
    const target = this.main.querySelector<HTMLElement>('[size]') ?? this.main.querySelector('h1');
    requestAnimationFrame(() => target?.focus());
  }

  private update(screen: WeekScreen = this.page.state.screen): void {
    this.page.update({ screen, faults: [...this.store.faults] });
  }
}
