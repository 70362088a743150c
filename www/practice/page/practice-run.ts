import type { SessionDetail } from '../../../src/browser/events';
import type { GameElement } from '../../../src/browser/game-element';
import { randomText } from '../../../src/browser/random-text';
import { problemsIn, writeFactList } from '../../../src/engine/questions/fact-list';
import { factIdOf } from '../../../src/engine/questions/fact-set';
import { packRecord } from '../../../src/storage/packed-record';
import type { Child } from '../../../src/storage/progress/child';
import { finalisePractice, OWN_PRACTICE_SEED, type PracticeSession } from '../../../src/engine/practice/record';
import type { ProgressStore } from '../../../src/storage/progress/progress-store';
import { packResult, type GameResult } from '../../../src/storage/progress/result';
import { countOf, placement } from '../path/knowledge';
import { isNearlyDone, MAX_QUESTIONS, shareDone } from '../path/length';
import { isWorthChanging, planFor, type Plan } from '../path/plan';
import type { PathTopic } from '../path/topics';
import { activityFor, openPractices, rowFor } from '../progress/practices';

/** What a practice is given by the page. */
export interface RunSetup {
  readonly store: ProgressStore;
  readonly child: Child;
  /** Its topics, or null for the path. */
  readonly chosen: readonly PathTopic[] | null;
  /** What its result is called. */
  readonly title: string;
  readonly speak: boolean;
  readonly onAnswer: () => void;
  /** Called after the last answer, and after its lesson if it has one. */
  readonly onFinish: (result: GameResult) => void;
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
  private session: PracticeSession | null = null;
  private start: string | null;
  /** How many facts were known before this practice. */
  private knownBefore: number;

  constructor(private readonly setup: RunSetup) {
    const { store, child, speak } = setup;
    this.start = child.start ?? null;
    this.knownBefore = this.known;
    Object.assign(this.element, { player: child.name, memoryStore: store.memories, speak });
    this.element.addEventListener('math-answer', event => {
      this.handleAnswer((event as CustomEvent<SessionDetail>).detail.session as PracticeSession);
    });
  }

  /** How much of the practice is done, from 0 to 1. */
  get done(): number {
    return shareDone(this.session?.attempts ?? [], this.setup.chosen);
  }

  /** Whether another tab has continued this practice, ended it or erased its child. */
  get isStale(): boolean {
    const { session, setup } = this;
    const stored = session && setup.store.resultsOf(setup.child.name).get(session.id)?.session;
    return !!session && (stored?.head.outcome !== session.outcome || stored.rows !== packRecord(session).rows);
  }

  private get known(): number {
    return countOf(this.setup.store.memories.load(this.setup.child.name), 'known');
  }

  /** Asks the first question, or resumes an open practice of the same topics. The element must be on the page. */
  async begin(): Promise<void> {
    const { store, child, chosen } = this.setup;
    const result = openPractices(store.progressOf(child.name)).find(({ activity }) => activity === activityFor(chosen));
    const open = result?.session as PracticeSession | undefined;
    if (open) {
      this.session = open;
      this.knownBefore -= result?.gained ?? 0;
      return this.resume(this.withNextRules(open) ?? open);
    }
    const seed = OWN_PRACTICE_SEED + randomText(3);
    Object.assign(this.element, { seed, questions: MAX_QUESTIONS, ...settingsFor(this.plan({ seed, attempts: [] })) });
    return this.element.start();
  }

  private handleAnswer(record: PracticeSession): void {
    const { store, child, chosen, title } = this.setup;
    const isOver = record.outcome !== 'playing';
    const updated = isOver ? null : this.withNextRules(record);
    const session = (this.session = isOver ? finalisePractice(record) : (updated ?? record));
    const { known } = this;
    const about = { title, activity: activityFor(chosen), drill: null, handedIn: false, savedAt: Date.now() };
    const result = { ...about, session, gained: known - this.knownBefore };
    store.add(child.name, { results: [packResult(result)], log: [rowFor(session, known)] });
    this.setup.onAnswer();
    if (updated) void this.resume(updated);
    if (isOver) this.finishAfterLesson(result);
  }

  private plan({ seed, attempts }: Pick<PracticeSession, 'seed' | 'attempts'>): Plan {
    const { store, child, chosen } = this.setup;
    const memory = store.memories.load(child.name);
    const placed = this.start === null && !chosen && placement(memory);
    if (placed && 'start' in placed) {
      this.start = placed.start.id;
      store.add(child.name, { child: { ...child, start: this.start } });
    }
    return planFor({ memory, start: this.start, chosen, attempts, now: Date.now(), seed });
  }

  /** A record with the rules for its next question, or null when it has them already. */
  private withNextRules(session: PracticeSession): PracticeSession | null {
    const { store, child, chosen } = this.setup;
    const { settings, attempts } = session;
    const plan = this.plan(session);
    const inUse = problemsIn(settings.facts ?? '')?.map(factIdOf) ?? [];
    const changes = {
      ...(isWorthChanging(store.memories.load(child.name), inUse, plan) && settingsFor(plan)),
      ...(isNearlyDone(attempts, chosen) && { questions: attempts.length + 1 }),
    };
    return Object.keys(changes).length > 0 ? { ...session, settings: { ...settings, ...changes } } : null;
  }

  private async resume(session: PracticeSession): Promise<void> {
    await this.element.restore(session);
    // A restored quiz waits for Resume. This presses it before that screen is painted.
    if (!document.hidden) this.part('start')?.click();
  }

  /** No event tells when a last lesson is over, so this watches for the game's result. */
  private finishAfterLesson(result: GameResult): void {
    const check = (): void => {
      if (!this.part('result')) return;
      watcher.disconnect();
      if (this.element.isConnected) this.setup.onFinish(result);
    };
    const watcher = new MutationObserver(check);
    watcher.observe(this.element.shadowRoot as ShadowRoot, { childList: true, subtree: true });
    queueMicrotask(check);
  }

  private part(name: string): HTMLElement | null | undefined {
    return this.element.shadowRoot?.querySelector<HTMLElement>(`[part~="${name}"]`);
  }
}
