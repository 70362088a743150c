import type { SessionDetail } from '../../../src/browser/events';
import type { GameElement } from '../../../src/browser/game-element';
import { randomText } from '../../../src/browser/random-text';
import { problemsIn, writeFactList } from '../../../src/engine/questions/fact-list';
import { factIdOf } from '../../../src/engine/questions/topic';
import { OWN_PRACTICE_SEED } from '../../shared/own-practice';
import { placement } from '../path/knowledge';
import { isNearlyDone, MOST_QUESTIONS, shareDone } from '../path/length';
import { isWorthChanging, planFor, type Plan } from '../path/plan';
import type { PathTopic } from '../path/topics';
import type { Child } from '../progress/child';
import type { Device } from '../progress/device';
import { activityFor, closed, type PracticeRecord } from '../progress/practice-record';

/** What a practice is given by the page. */
export interface RunSetup {
  readonly device: Device;
  readonly child: Child;
  /** Its topics, or null for the path. */
  readonly chosen: readonly PathTopic[] | null;
  /** What its result is called. */
  readonly title: string;
  readonly speak: boolean;
  readonly answered: () => void;
  /** Called after the last answer, and after its lesson if it has one. */
  readonly finished: (session: PracticeRecord) => void;
}

/** The game's tag, as the page's HTML has it. */
export const GAME = (document.querySelector('#game') as HTMLTemplateElement).content.firstElementChild as GameElement;

const settingsFor = ({ facts, missing }: Plan): Pick<Plan, 'missing'> & { facts: string } => ({
  facts: writeFactList(facts.map(({ problem }) => problem)),
  missing,
});

/** One practice. It stores each answer, and changes the game's facts and length by restoring its record with other rules. */
export class PracticeRun {
  readonly element: GameElement = document.importNode(GAME);
  private session: PracticeRecord | null = null;
  private start: string | null;
  /** The text that this page last stored. */
  private written: string | null = null;

  constructor(private readonly setup: RunSetup) {
    const { device, child, speak } = setup;
    this.start = child.start;
    Object.assign(this.element, { player: child.name, memoryStore: device.memories, speak });
    this.element.addEventListener('math-answer', event => {
      this.note((event as CustomEvent<SessionDetail>).detail.session as PracticeRecord);
    });
  }

  /** How much of the practice is done, from 0 to 1. */
  get done(): number {
    return shareDone(this.session?.attempts ?? [], this.setup.chosen);
  }

  /** Whether another tab has carried on with this practice, ended it or erased its child. */
  get isStale(): boolean {
    const { session, setup } = this;
    return session !== null && setup.device.results.textOf(session) !== this.written;
  }

  /** Asks the first question, or carries on with an open practice of the same topics. The element must be on the page. */
  async begin(): Promise<void> {
    const { device, child, chosen } = this.setup;
    const kept = device.openPractices(child.name).find(({ activity }) => activity === activityFor(chosen));
    const open = kept?.session as PracticeRecord | undefined;
    if (open) {
      this.session = open;
      this.written = device.results.textOf(open);
      return this.carryOn(this.steered(open) ?? open);
    }
    const seed = OWN_PRACTICE_SEED + randomText(3);
    Object.assign(this.element, { seed, questions: MOST_QUESTIONS, ...settingsFor(this.plan({ seed, attempts: [] })) });
    return this.element.start();
  }

  /** Puts the answers so far in the child's log. */
  log(): void {
    if (this.session) this.setup.device.log(this.setup.child.name, this.session);
  }

  private note(answered: PracticeRecord): void {
    const { device, chosen, title } = this.setup;
    const isOver = answered.outcome !== 'playing';
    const steered = isOver ? null : this.steered(answered);
    const session = (this.session = isOver ? closed(answered) : (steered ?? answered));
    device.results.keep({
      session,
      title,
      activity: activityFor(chosen),
      drill: null,
      handedIn: false,
      savedAt: Date.now(),
    });
    this.written = device.results.textOf(session);
    this.setup.answered();
    if (steered) void this.carryOn(steered);
    if (isOver) this.finishAfterLesson(session);
  }

  private plan({ seed, attempts }: Pick<PracticeRecord, 'seed' | 'attempts'>): Plan {
    const { device, child, chosen } = this.setup;
    const memory = device.memories.load(child.name);
    const placed = this.start === null && !chosen && placement(memory);
    if (placed && 'start' in placed) {
      this.start = placed.start.id;
      device.change(child.name, () => ({ start: this.start }));
    }
    return planFor({ memory, start: this.start, chosen, attempts, now: Date.now(), seed });
  }

  /** A record with the rules for its next question, or null when it has them already. */
  private steered(session: PracticeRecord): PracticeRecord | null {
    const { device, child, chosen } = this.setup;
    const { settings, attempts } = session;
    const plan = this.plan(session);
    const inUse = problemsIn(settings.facts ?? '').map(factIdOf);
    const changes = {
      ...(isWorthChanging(device.memories.load(child.name), inUse, plan) && settingsFor(plan)),
      ...(isNearlyDone(attempts, chosen) && { questions: attempts.length + 1 }),
    };
    return Object.keys(changes).length > 0 ? { ...session, settings: { ...settings, ...changes } } : null;
  }

  private async carryOn(session: PracticeRecord): Promise<void> {
    await this.element.restore(session);
    // A restored quiz waits for Resume. This presses it before that screen is painted.
    if (!document.hidden) this.part('start')?.click();
  }

  /** No event tells when a last lesson is over, so this watches for the game's result. */
  private finishAfterLesson(session: PracticeRecord): void {
    this.log();
    const look = (): void => {
      if (!this.part('result')) return;
      watcher.disconnect();
      if (this.element.isConnected) this.setup.finished(session);
    };
    const watcher = new MutationObserver(look);
    watcher.observe(this.element.shadowRoot as ShadowRoot, { childList: true, subtree: true });
    queueMicrotask(look);
  }

  private part(name: string): HTMLElement | null | undefined {
    return this.element.shadowRoot?.querySelector<HTMLElement>(`[part~="${name}"]`);
  }
}
