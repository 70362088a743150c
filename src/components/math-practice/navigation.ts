import { dayOf } from '../../browser/days';
import type { PracticeStore } from '../../browser/practice-store';
import { randomText } from '../../browser/random-text';
import { playerKey } from '../../engine/core/names';
import { giveAnimals, withFreeAnimal } from '../../storage/progress/animals';
import type { Child } from '../../storage/progress/child';
import { readPreferences } from '../../storage/progress/preferences';
import { ProgressStore } from '../../storage/progress/progress-store';
import type { App, ChildData, Message, PracticeView, Route, Settings, Store } from './app';
import { CHILD, GROWN_UPS, loaded } from './features';
import type { GrownUps } from './grown-ups';
import type { PracticeEvents, Practices } from './practices';
import { afterPageScripts, openStore, releaseStore } from './stores';

/** The screens that a page can ask for. */
export const SHOWN_BY_PAGES = ['names', 'home', 'map', 'hand-in', 'grown-ups'] as const;

/** The state of `<math-practice>` for one `player` and one `store`. When either changes, the element makes another. */
export class Navigation implements App {
  store!: Store;
  device: ProgressStore | null = null;
  route: Route = { name: 'loading' };
  message: readonly Message[] = [];
  today = 0;
  speaks = false;
  /** Counts the screens that were asked for, so that a slow press cannot undo a later one. */
  turn = 0;
  /** The turn of the screen on show. */
  shown = 0;
  /** Whether the store has been opened. */
  isOpen = false;
  private name: string | null = null;
  /** Stands in for a `player` who is not stored yet. They are stored with their first answer. */
  private newChild?: Child;
  private isConnected = true;
  private ownPractices?: Practices;
  private ownGrownUps?: GrownUps;

  constructor(
    readonly view: PracticeView,
    public settings: Settings,
    readonly pageStore: PracticeStore | null,
    private readonly events: PracticeEvents,
  ) {}

  get current(): ChildData | null {
    if (this.name === null) return null;
    const progress = this.store.progressOf(this.name);
    const child = progress.child ?? this.newChild;
    return child ? { child, progress, memory: this.store.memories.load(child.name) } : null;
  }

  /** The chosen child's practices, once their code has loaded. */
  get practices(): Practices | undefined {
    return (this.ownPractices ??= CHILD.module && new CHILD.module.Practices(this, this.events));
  }

  /** What grown-ups can do, once its code has loaded. */
  get grownUps(): GrownUps | undefined {
    return (this.ownGrownUps ??= GROWN_UPS.module && new GROWN_UPS.module.GrownUps(this));
  }

  /** Whether a reload would interrupt nothing and lose nothing, apart from a half-typed name. */
  get isIdle(): boolean {
    const { store, route, message } = this;
    const isSafe = store.faults.size === 0 && !store.isAtRisk && !this.ownGrownUps?.hasUnsaved;
    return isSafe && message.length === 0 && (route.name === 'names' || route.name === 'home');
  }

  /** Opens the store. It may never settle, if the element leaves the page first. */
  async open(): Promise<void> {
    const { player } = this.settings;
    const onChange = (): void => this.refresh();
    if (player) await Promise.all([loaded(CHILD), this.pageStore || afterPageScripts()]);
    if (!this.isConnected) return;
    if (player && this.pageStore) this.store = new (await loaded(CHILD)).PageStore(this.pageStore, player, onChange);
    else {
      this.store = this.device = new ProgressStore(onChange);
      this.speaks = readPreferences().speak;
    }
    if (player) this.newChild = { id: randomText(6), name: player, start: null };
    await openStore(this.store);
    this.newChild &&= withFreeAnimal(this.newChild, [...(this.device?.children.values() ?? [])]);
    this.isOpen = this.isConnected;
  }

  /** Call when the element comes back to the page. */
  async reconnect(): Promise<void> {
    this.isConnected = true;
    this.practices?.syncClock();
    await openStore(this.store);
    if (this.name !== null) await this.device?.fetch(this.name);
    this.refresh();
  }

  /** Call when the element leaves the page, or has no more use for this. */
  disconnect(): void {
    this.isConnected = false;
    this.ownPractices?.pause();
    if (this.store) void releaseStore(this.store);
  }

  /** Call when the page is hidden or shown. */
  visibilityChanged(): void {
    if (!this.isOpen) return;
    this.practices?.syncClock();
    // The device's store does this by itself.
    if (!this.device) void (document.hidden ? this.store.flush() : this.store.load(this.name as string));
    this.refresh();
  }

  show(route: Route, name: string | null = this.name): void {
    if (!this.isConnected && this.route.name === 'loading') return;
    if (route.name !== 'practice') this.practices?.leave();
    if (name !== this.name) this.practices?.forget();
    this.shown = ++this.turn;
    [this.name, this.route, this.message, this.today] = [name, route, [], dayOf(Date.now())];
    this.storeAnimalsAndGarden();
    const { current } = this;
    // Another tab may have erased the child.
    if (name !== null && !current) [this.name, this.route] = [null, { name: 'names' }];
    if (route.name !== 'practice' && current?.progress.results.size) this.device?.persist();
    this.view.update();
  }

  async choose(name: string, route: Route = { name: 'home' }): Promise<void> {
    const turn = ++this.turn;
    await Promise.all([this.device?.load(name), loaded(CHILD)]);
    if (turn !== this.turn) return;
    this.practices?.endOtherDays(name);
    this.show(route, name);
  }

  /** Shows a screen for a page. A child who is not on the device leads to the names. */
  async go(screen: Route['name'], given?: string | null): Promise<void> {
    const name = this.settings.player ?? (given === undefined ? this.name : given);
    const isKnown = name !== null && (this.newChild || this.device?.children.has(playerKey(name)));
    if (isKnown && screen !== 'names') await this.choose(name, { name: screen });
    else if (this.settings.player) await this.choose(this.settings.player);
    else this.show({ name: screen === 'grown-ups' ? screen : 'names' }, null);
  }

  back(): void {
    if (this.name === null || (this.route.name === 'home' && !this.settings.player)) this.show({ name: 'names' }, null);
    else {
      this.practices?.endOtherDays(this.name);
      this.show({ name: 'home' });
    }
  }

  tell(...message: Message[]): void {
    this.message = message;
    this.view.update();
  }

  async saveProgress(): Promise<void> {
    await (await loaded(CHILD)).saveProgress(this);
  }

  async openFile(file: File): Promise<void> {
    this.view.use(GROWN_UPS);
    await loaded(GROWN_UPS);
    await this.grownUps?.openFile(file);
  }

  /** Stores the animals that children are given, and the garden that is about to be shown. */
  private storeAnimalsAndGarden(): void {
    const { device } = this;
    if (!device) return;
    for (const child of giveAnimals([...device.children.values()])) device.add(child.name, { child });
    if (this.route.name === 'home') this.practices?.storeGarden();
  }

  /** Follows a change in the store, in another tab or of the day. */
  private refresh(): void {
    if (!this.isConnected || document.hidden || this.route.name === 'loading') return this.view.update();
    const run = this.practices?.run;
    // On a later day another child may have the device. A child who is practising across midnight goes on.
    const isLater = this.today !== dayOf(Date.now()) && (!run || run.isLeftOpen);
    if (this.name !== null && !this.current) this.show({ name: 'names' }, null);
    else if (isLater && !this.settings.player) this.show({ name: 'names' }, null);
    else if (isLater || run?.isStale) this.back();
    else this.view.update();
  }
}
