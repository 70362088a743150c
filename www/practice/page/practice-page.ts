import { guardDoublePresses } from '../../../src/browser/double-press';
import { randomText } from '../../../src/browser/random-text';
import type { Session } from '../../../src/engine/games/names';
import { LOCALE_EVENT } from '../../../src/locales/loaded-languages';
import { changePreferences, readPreferences } from '../../../src/storage/progress/preferences';
import { ProgressStore } from '../../../src/storage/progress/progress-store';
import { attachHandIn, type HandInHost } from '../../../src/storage/progress/hand-in';
import { topicName } from '../../../src/locales/topic-name';
import { allFaults } from '../../shared/bad-link-script';
import { focusNameField, readName, type NameError } from '../../shared/cards';
import { dayOf } from '../../../src/browser/days';
import { FileLoader } from '../../shared/file-loader';
import { focusGame } from '../../shared/focus-game';
import { warnOfLeaving } from '../../shared/leaving';
import { enableOffline } from '../../shared/offline';
import { showPage, type Page } from '../../shared/page';
import type { PathTopic } from '../path/topics';
import { endPractices } from '../progress/practices';
import { grownUpsScript, type GrownUps } from './grown-ups-script';
import { LaterScripts } from './later-scripts';
import { LINK_SETTINGS, readAddress, writeLink } from './link';
import { PracticeRun } from './practice-run';
import { storedState, type PracticeState, type Screen } from './state';
import { PageHistory, type Route } from './page-history';
import { browserLanguage, practiceTranslator } from './translator';

const today = (): number => dayOf(Date.now());

const isFromAnotherDay = ({ startedAt }: Session): boolean => dayOf(Date.parse(startedAt)) !== today();

/** The practice page's state, and what a child can do on it. */
export class PracticePage {
  readonly store: ProgressStore = new ProgressStore(() => this.syncFromStore());
  private readonly page: Page<PracticeState>;
  private readonly navigation: PageHistory = new PageHistory(route => void this.showRoute(route));
  private readonly loader: FileLoader = new FileLoader(missingFiles => this.update({ missingFiles }));
  private readonly scripts: LaterScripts = new LaterScripts(this.loader);
  private readonly reloadIfIdle: () => void = enableOffline(
    () => this.isSafeToReload,
    () => this.update(),
  );
  /** Counts the screens that were shown, for the guard against double presses. */
  private screenCount = 0;
  private hasShown = false;

  constructor(
    private readonly main: HTMLElement,
    template: (state: PracticeState, page: PracticePage) => unknown,
  ) {
    const link = readAddress();
    const { lang, speak } = readPreferences();
    const first: PracticeState = {
      link,
      lang: link.lang ?? lang ?? browserLanguage(),
      i18n: practiceTranslator('en'),
      speak,
      screen: { name: 'loading' },
      current: null,
      today: today(),
      children: [],
      hasUnreadable: false,
      ticked: link.topics ?? [],
      isCopied: false,
      message: [],
      missingFiles: [],
      faults: [],
    };
    this.page = showPage(main, first, ({ state }) => template(state, this));
    const innerScreenId = (): unknown => main.querySelector<HTMLElement>('[data-screen-id]')?.dataset.screenId;
    guardDoublePresses(main, () => `${this.screenCount} ${innerScreenId()}`);
    addEventListener(LOCALE_EVENT, () => this.applyLanguage());
    addEventListener('beforeunload', event => this.store.isAtRisk && warnOfLeaving(event));
    document.addEventListener('visibilitychange', () => this.syncFromStore());
  }

  /** All that the page is drawn from. */
  get state(): PracticeState {
    return this.page.state;
  }

  private get run(): PracticeRun | null {
    const { screen } = this.state;
    return screen.name === 'game' ? screen.run : null;
  }

  /** Whether a reload into a new release would lose nothing, and come back to the same screen. */
  private get isSafeToReload(): boolean {
    const { screen, message, grownUps } = this.state;
    const isSafe = this.store.faults.size === 0 && !grownUps?.hasUnsaved() && message.length === 0;
    return isSafe && ['names', 'home'].includes(screen.name) && !this.main.querySelector('input')?.value;
  }

  /** Loads the page's files, and shows its first screen. */
  async open(): Promise<void> {
    const texts = this.loadLanguage();
    void this.scripts.game().then(() => Promise.all([this.scripts.handIn(), this.loadGrownUps()]));
    const { link } = this.state;
    const checking = allFaults(link.errors, link.suspects, LINK_SETTINGS, this.loader);
    const [errors] = await Promise.all([checking, texts, this.store.open()]);
    if (errors.length > 0) this.update({ link: { ...link, errors }, screen: { name: 'bad-link' } });
    else await this.showRoute(this.navigation.route);
  }

  /** Changes some of the state, and draws the page again. */
  update(change: Partial<PracticeState> = {}): void {
    this.page.update(change);
  }

  /** Shows a screen, for a child or for nobody, with what the device has now. */
  show(
    screen: Screen,
    name: string | null = this.state.current?.child.name ?? null,
    message: PracticeState['message'] = [],
  ): void {
    const isFirst = !this.hasShown;
    this.hasShown = true;
    this.screenCount++;
    const stored = storedState(this.store, name);
    // Another tab may have erased the child.
    const shown: Screen = name !== null && !stored.current ? { name: 'names' } : screen;
    this.update({ ...stored, screen: shown, message, isCopied: false, today: today() });
    const depth = Number(!!stored.current) + Number(!['names', 'home'].includes(shown.name));
    this.navigation.sync({ depth, child: stored.current?.child.name ?? null, screen: shown.name, day: today() });
    if (shown.name !== 'game' && stored.current?.progress.results.size) this.store.persist();
    if (shown.name === 'grown-ups') void this.loadGrownUps();
    scrollTo(0, 0);
    // Inside a frame, taking the focus on load would pull it away from the page around it.
    if (!isFirst) this.focusScreen();
    this.reloadIfIdle();
  }

  /** Goes up one level: to the child's own screen, or from there to the names. */
  back(): void {
    const { current, screen } = this.state;
    if (current && screen.name !== 'home') this.showHome(current.child.name);
    else this.show({ name: 'names' }, null);
  }

  /** Asks for a new name. */
  askName(suggestion: string = '', error?: NameError): void {
    this.show({ name: 'add-name', suggestion, error }, null);
    focusNameField();
  }

  /** Whether anyone has played under a name, on this page or from a teacher's link. */
  async isKnown(name: string): Promise<boolean> {
    const { child, results } = await this.store.fetch(name);
    return !!child || results.size > 0 || Object.keys(this.store.memories.load(name).facts).length > 0;
  }

  /** Continues with a typed name, or says what is wrong with it. */
  async giveName(typed: string): Promise<void> {
    const name = readName(typed);
    if (!name) return this.askName(typed, name === null ? 'empty' : 'too-long');
    const isCurrent = this.beginNavigation();
    const isKnown = await this.isKnown(name);
    if (!isCurrent()) return;
    if (isKnown) this.show({ name: 'known-name', asked: this.store.progressOf(name).child?.name ?? name }, null);
    else await this.add(name);
  }

  /** Gives a name its tile, and opens that child's screen. */
  add(name: string): Promise<void> {
    this.store.add(name, { child: { id: randomText(6), name, start: null } });
    return this.choose(name);
  }

  /** Fetches a child's progress, and opens their own screen or another. */
  async choose(name: string, screen?: Screen): Promise<void> {
    const isCurrent = this.beginNavigation();
    await this.store.load(name);
    if (isCurrent()) this.showHome(name, screen);
  }

  /** Starts a practice of one topic, or else today's. */
  async practise(topic?: PathTopic): Promise<void> {
    const placeholder: Screen = { name: 'game', run: null };
    this.show(placeholder);
    await this.scripts.game();
    const { screen, current, i18n, link, speak } = this.state;
    if (screen !== placeholder || !current) return;
    endPractices(this.store, current.child.name, isFromAnotherDay);
    const run = new PracticeRun({
      store: this.store,
      child: current.child,
      chosen: topic ? [topic] : link.topics,
      title: topic ? topicName(i18n, topic.id) : i18n.text('dailyTitle'),
      speak,
      onAnswer: () => this.update(),
      onFinish: result => this.show({ name: 'done', result }),
    });
    this.update({ screen: { name: 'game', run } });
    await run.begin();
    this.update();
    focusGame(run.element);
  }

  /** Shows one code for all that a child has not handed in, with any practice that they left open. */
  async handIn(player: string): Promise<void> {
    endPractices(this.store, player, () => true);
    const placeholder: Screen = { name: 'hand-in', element: null };
    this.show(placeholder);
    await this.scripts.handIn();
    if (this.state.screen !== placeholder) return;
    const host: HandInHost = {
      player,
      first: 'waiting',
      store: this.store,
      back: () => this.back(),
      nextPupil: () => this.show({ name: 'names' }, null),
    };
    const element = Object.assign(document.createElement('math-hand-in'), { size: 'auto' });
    attachHandIn(element, host);
    this.update({ screen: { name: 'hand-in', element } });
  }

  /** Changes the language, for everyone on the device. */
  chooseLanguage(lang: string): void {
    changePreferences({ lang });
    // The link's language would come back with a reload.
    if (this.state.link.lang) history.replaceState(history.state, '', writeLink(this.state.link.topics ?? [], null));
    this.update({ lang });
    void this.loadLanguage();
  }

  /** Turns reading aloud on or off, for everyone on the device. */
  chooseSpeech(speak: boolean): void {
    changePreferences({ speak });
    this.update({ speak });
  }

  /** Downloads the current child's progress as a file, or everyone's when no child is chosen. */
  async saveProgress(): Promise<void> {
    await (await this.loadGrownUps())?.saveProgress();
  }

  /** Adds the children in a file to the device, or says what is wrong with it. */
  async openFile(file: File): Promise<void> {
    await (await this.loadGrownUps())?.openFile(file);
  }

  private async loadGrownUps(): Promise<GrownUps | undefined> {
    await this.scripts.grownUps();
    if (!this.state.grownUps) {
      this.update({ grownUps: grownUpsScript.mathGameGrownUps?.(this) });
      if (this.state.screen.name === 'grown-ups') this.focusScreen();
    }
    return this.state.grownUps;
  }

  private focusScreen(): void {
    const find = (selector: string): HTMLElement | null => this.main.querySelector(selector);
    (find('.card [tabindex]') ?? find('[data-focus]'))?.focus({ preventScroll: true });
  }

  private async loadLanguage(): Promise<void> {
    await this.scripts.texts(this.state.lang);
    this.applyLanguage();
  }

  private applyLanguage(): void {
    const i18n = practiceTranslator(this.state.lang);
    Object.assign(document.documentElement, { lang: i18n.lang, dir: i18n.dir });
    document.title = i18n.text('dailyTitle');
    this.update({ i18n });
  }

  /** A practice that the child left on an earlier day ends here. */
  private showHome(name: string, screen: Screen = { name: 'home' }): void {
    endPractices(this.store, name, isFromAnotherDay);
    this.show(screen, name);
  }

  /** For a press that must wait for the store. Returns a function that says whether it is still the latest press. */
  private beginNavigation(): () => boolean {
    const countAtStart = ++this.screenCount;
    return () => this.screenCount === countAtStart;
  }

  /** On a later day another child may have the device, so the page opens on the names. */
  private async showRoute(route: Route | null): Promise<void> {
    const { child, screen } = route?.day === today() ? route : { child: null, screen: 'names' };
    const inner = screen === 'map' || screen === 'grown-ups' ? ({ name: screen } as const) : undefined;
    if (child === null) this.show(inner ?? { name: 'names' }, null);
    else await this.choose(child, inner);
  }

  /** Applies changes from the store or another tab, and handles a change of day. */
  private syncFromStore(): void {
    const { screen, current } = this.state;
    if (document.hidden || screen.name === 'loading' || screen.name === 'bad-link') return;
    const stored = storedState(this.store, current?.child.name ?? null);
    if (this.state.today !== today() || (current && !stored.current)) this.show({ name: 'names' }, null);
    else if (this.run?.isStale) this.back();
    else this.update(stored);
  }
}
