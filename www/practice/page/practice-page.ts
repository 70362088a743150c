import { guardDoublePresses } from '../../../src/browser/double-press';
import { loadedLocales, LOCALE_EVENT } from '../../../src/locales/loaded-languages';
import { HAND_IN_FILE, handInScript, isWaiting, type HandInHost } from '../../hand-in/contract';
import type { KeptResult } from '../../hand-in/result-store';
import { allFaults } from '../../shared/bad-link-script';
import { focusNameField, readName, type Refusal } from '../../shared/cards';
import { dayOf } from '../../shared/days';
import { FileLoader } from '../../shared/file-loader';
import { focusGame } from '../../shared/focus-game';
import { warnOfLeaving } from '../../shared/leaving';
import { keepOffline } from '../../shared/offline';
import { showPage, type Page } from '../../shared/page';
import { gameFile, LANGUAGES, practiceTextsFile } from '../../shared/site-files';
import type { PathTopic } from '../path/topics';
import { Device } from '../progress/device';
import { ErasedChildren } from '../progress/erased-children';
import { changePreferences, readPreferences } from '../progress/preferences';
import { LINK_SETTINGS, readAddress, writeLink } from './link';
import { GAME, PracticeRun } from './practice-run';
import type { PracticeState, Screen } from './state';
import { Trail, type Place } from './trail';
import { browserLanguage, languageOf, practiceWords, topicName } from './words';

const today = (): number => dayOf(Date.now());

const isFromAnotherDay = ({ session }: KeptResult): boolean => dayOf(Date.parse(session.startedAt)) !== today();

/** The practice page's state, and what a child can do on it. */
export class PracticePage {
  readonly device: Device = new Device();
  readonly erased: ErasedChildren = new ErasedChildren();
  private readonly page: Page<PracticeState>;
  private readonly trail: Trail = new Trail(place => this.showPlace(place));
  private readonly loader: FileLoader = new FileLoader(missingFiles => this.update({ missingFiles }));
  private readonly renew: () => void = keepOffline(
    () => this.isAtRest,
    () => this.update(),
  );
  /** Counts the screens that were shown, for the guard against double presses. */
  private shown = 0;
  private gameLoaded: Promise<void> = Promise.resolve();
  private handInLoaded: Promise<void> = Promise.resolve();

  constructor(
    private readonly main: HTMLElement,
    template: (state: PracticeState, page: PracticePage) => unknown,
  ) {
    const link = readAddress();
    const { lang, speak } = readPreferences(this.device.texts);
    const first: PracticeState = {
      link,
      lang: link.lang ?? lang ?? browserLanguage(),
      words: practiceWords('en'),
      speak,
      screen: { name: 'loading' },
      holder: null,
      today: today(),
      children: [],
      hasUnreadable: false,
      erased: [],
      ticked: link.topics ?? [],
      isCopied: false,
      message: null,
      missingFiles: [],
      cannotKeep: false,
    };
    this.page = showPage(main, first, ({ state }) => template(state, this));
    const innerScene = (): unknown => main.querySelector<HTMLElement>('[data-scene]')?.dataset.scene;
    guardDoublePresses(main, () => `${this.shown} ${innerScene()}`);
    addEventListener(LOCALE_EVENT, () => this.followLanguage());
    addEventListener('pagehide', () => this.run?.log());
    addEventListener('beforeunload', event => this.hasUnsavedWork && warnOfLeaving(event));
    addEventListener('storage', () => document.hidden || this.catchUp());
    document.addEventListener('visibilitychange', () => (document.hidden ? this.run?.log() : this.catchUp()));
  }

  /** All that the page is drawn from. */
  get state(): PracticeState {
    return this.page.state;
  }

  private get run(): PracticeRun | null {
    const { screen } = this.state;
    return screen.name === 'game' ? screen.run : null;
  }

  private get hasUnsavedWork(): boolean {
    return this.device.hasUnsaved && this.state.children.length > 0;
  }

  /** Whether a reload into a new release would lose nothing, and come back to the same screen. */
  private get isAtRest(): boolean {
    const { screen, message } = this.state;
    const isSafe = !this.device.hasUnsaved && !this.erased.hasUnsaved && !message;
    return isSafe && ['names', 'home'].includes(screen.name) && !this.main.querySelector('input')?.value;
  }

  /** Loads the page's files, and shows its first screen. */
  async open(): Promise<void> {
    const texts = this.loadLanguage();
    this.gameLoaded = this.loader.required(gameFile(GAME.localName), () => !!customElements.get(GAME.localName));
    this.handInLoaded = this.gameLoaded.then(() =>
      this.loader.required(HAND_IN_FILE, () => 'mathGameHandIn' in handInScript),
    );
    this.device.results.eraseOld();
    const { link } = this.state;
    const [errors] = await Promise.all([allFaults(link.errors, link.doubts, LINK_SETTINGS, this.loader), texts]);
    if (errors.length > 0) this.update({ link: { ...link, errors }, screen: { name: 'bad-link' } });
    else this.showPlace(this.trail.place);
  }

  /** Changes some of the state, and draws the page again. */
  update(change: Partial<PracticeState> = {}): void {
    this.page.update(change);
  }

  /** Shows a screen, for a child or for nobody, with what the device has now. */
  show(
    screen: Screen,
    name: string | null = this.state.holder?.child.name ?? null,
    message: PracticeState['message'] = null,
  ): void {
    const isFirst = this.shown++ === 0;
    this.run?.log();
    this.device.makeRoom();
    const cannotKeep = this.device.hasUnsaved || !this.device.texts.hasRoom();
    const stored = this.stored(name);
    // Another tab may have erased the child.
    const shown: Screen = name !== null && !stored.holder ? { name: 'names' } : screen;
    this.update({ ...stored, screen: shown, message, cannotKeep, isCopied: false, today: today() });
    const depth = Number(!!stored.holder) + Number(!['names', 'home'].includes(shown.name));
    this.trail.note({ depth, child: stored.holder?.child.name ?? null, screen: shown.name, day: today() });
    scrollTo(0, 0);
    // Inside a frame, taking the focus on load would pull it away from the page around it.
    if (!isFirst) this.focusScreen();
    this.renew();
  }

  /** Goes one step out: to the child's own screen, or from there to the names. */
  back(): void {
    const { holder, screen } = this.state;
    if (holder && screen.name !== 'home') this.choose(holder.child.name);
    else this.show({ name: 'names' }, null);
  }

  /** Asks for a new name. */
  askName(suggestion: string = '', refused?: Refusal): void {
    this.show({ name: 'add-name', suggestion, refused }, null);
    focusNameField();
  }

  /** Goes on with a typed name, or says what is wrong with it. */
  giveName(typed: string): void {
    const name = readName(typed);
    if (!name) this.askName(typed, name === null ? 'empty' : 'too-long');
    else if (this.device.isReserved(name)) this.askName(`${name} `, 'taken');
    else if (this.device.knows(name))
      this.show({ name: 'known-name', asked: this.device.find(name)?.name ?? name }, null);
    else this.add(name);
  }

  /** Gives a name its tile, and opens that child's screen. */
  add(name: string): void {
    this.choose(this.device.add(name).name);
  }

  /** Opens a child's own screen. A practice that they left on an earlier day ends there. */
  choose(name: string): void {
    this.device.settle(name, isFromAnotherDay);
    this.show({ name: 'home' }, name);
  }

  /** Starts a practice of one topic, or else today's. */
  async practise(topic?: PathTopic): Promise<void> {
    const waiting: Screen = { name: 'game', run: null };
    this.show(waiting);
    await this.gameLoaded;
    const { screen, holder, words, link, speak } = this.state;
    if (screen !== waiting || !holder) return;
    this.device.settle(holder.child.name, isFromAnotherDay);
    const run = new PracticeRun({
      device: this.device,
      child: holder.child,
      chosen: topic ? [topic] : link.topics,
      title: topic ? topicName(words, topic) : words.text('dailyTitle'),
      speak,
      answered: () => this.update({ cannotKeep: this.device.hasUnsaved }),
      finished: session => this.show({ name: 'done', session }),
    });
    this.update({ screen: { name: 'game', run } });
    await run.begin();
    this.update();
    focusGame(run.element);
  }

  /** Shows one code for all that a child has not handed in, with any practice that they left open. */
  async handIn(player: string): Promise<void> {
    const { results } = this.device;
    this.device.settle(player, () => true);
    const waiting: Screen = { name: 'hand-in', element: null };
    this.show(waiting);
    await this.handInLoaded;
    if (this.state.screen !== waiting) return;
    const host: HandInHost<KeptResult> = {
      player,
      lang: this.state.words.lang,
      results: () => results.resultsOf(player),
      areKept: () => !this.state.cannotKeep,
      markHandedIn: result => results.markHandedIn(result),
      erase: result => results.erase(result),
      back: () => this.back(),
      nextPupil: () => this.show({ name: 'names' }, null),
    };
    const ids = host
      .results()
      .filter(isWaiting)
      .map(({ session }) => session.id);
    this.update({ screen: { name: 'hand-in', element: handInScript.mathGameHandIn?.(host, ids) ?? null } });
    this.main.querySelector<HTMLElement>('h2')?.focus();
  }

  /** Changes the language, for everyone on the device. */
  chooseLanguage(lang: string): void {
    changePreferences(this.device.texts, { lang });
    // The link's language would come back with a reload.
    if (this.state.link.lang) history.replaceState(history.state, '', writeLink(this.state.link.topics ?? [], null));
    this.update({ lang });
    void this.loadLanguage();
  }

  private focusScreen(): void {
    const find = (selector: string): HTMLElement | null => this.main.querySelector(selector);
    (find('.card [tabindex]') ?? find('[data-focus]'))?.focus({ preventScroll: true });
  }

  private async loadLanguage(): Promise<void> {
    const language = languageOf(this.state.lang);
    if (LANGUAGES.includes(language) && !loadedLocales()[language])
      await this.loader.optional(practiceTextsFile(language));
    this.followLanguage();
  }

  private followLanguage(): void {
    const words = practiceWords(this.state.lang);
    Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });
    document.title = words.text('dailyTitle');
    this.update({ words });
  }

  private stored(name: string | null): Pick<PracticeState, 'holder' | 'children' | 'hasUnreadable' | 'erased'> {
    const { device } = this;
    const child = name === null ? null : device.find(name);
    return {
      ...device.list(),
      holder: child && { child, memory: device.memories.load(child.name), hasResults: device.results.has(child.name) },
      erased: this.erased.list(),
    };
  }

  /** On a later day the device may be in other hands, so the names come first. */
  private showPlace(place: Place | null): void {
    const { child, screen } = place?.day === today() ? place : { child: null, screen: 'names' };
    if (screen === 'map' || screen === 'grown-ups') this.show({ name: screen }, child);
    else if (child === null) this.show({ name: 'names' }, null);
    else this.choose(child);
  }

  /** Takes up what has happened in another tab, or overnight. It must not test for room, which the other tab would hear. */
  private catchUp(): void {
    const { screen, holder } = this.state;
    const name = holder?.child.name ?? null;
    if (screen.name === 'loading' || screen.name === 'bad-link') return;
    if (this.state.today !== today() || (name !== null && !this.device.find(name))) this.show({ name: 'names' }, null);
    else if (this.run?.isStale) this.back();
    else if (!this.run) this.update(this.stored(name));
  }
}
