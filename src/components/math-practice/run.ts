import { dayOf } from '../../browser/days';
import type { Garden } from '../../engine/practice/garden';
import { countOf } from '../../engine/practice/knowledge';
import { practiceGame } from '../../engine/practice/moves';
import { stageAt } from '../../engine/practice/place';
import { PATH_TOPICS, pathTopicsNamed, STAGES } from '../../engine/practice/stages';
import type { PracticeState } from '../../engine/practice/state';
import type { CommonMove } from '../../engine/record/game';
import type { Given } from '../../engine/record/sum-attempt';
import { samplesOf } from '../../engine/topics/questions';
import type { TopicEntry } from '../../engine/topics/topic';
import { enTeaching } from '../../locales/english/teaching';
import { packRecord } from '../../storage/packed-record';
import type { Child } from '../../storage/progress/child';
import { dayOfPractice, savePractice } from '../../storage/progress/practices';
import { EquationField } from '../../ui/equation/equation-field';
import { newIdAndStart } from '../../ui/game/new-record';
import { validateLessonAnswer } from '../../ui/lesson/typed-lesson';
import type { App } from './app';

/** A move, before it is given its date. */
export type RunMove = { readonly type: 'answer'; readonly given: Given } | { readonly type: 'pass' } | CommonMove;

/** What a practice is stored with. */
export interface RunSetup {
  readonly child: Child;
  readonly title: string;
  /** The garden before the practice. */
  readonly garden: Garden;
  /** How many more items are known since its record began. */
  readonly gained: number;
}

/** A question that has been open for longer than this was left, and not thought about. */
const LEFT_OPEN_MS = 30 * 60_000;

/** From this year on, answers may have a decimal mark, a minus sign or a fraction bar. */
const FIRST_YEAR_WITH_SIGNS = 4;

const WITH_SIGNS = PATH_TOPICS.filter(({ year }) => year >= FIRST_YEAR_WITH_SIGNS);

/** The practice on screen. It makes the moves and stores each answer. */
export class Run {
  field: EquationField;
  /** How many items were known when the child began. */
  readonly knownAtStart: number;
  /** How many were known when the current record began. */
  private knownBefore: number;
  private child: Child;
  private lastAnswerAt: number = Date.now();
  private hasSigns: boolean;
  private hasAnswered = false;

  /** `onMove` is given each move that the player makes in the answer field. */
  constructor(
    private readonly app: App,
    public state: PracticeState,
    private readonly setup: RunSetup,
    private readonly onMove: (move: RunMove) => void,
  ) {
    const { topics } = state.plan;
    this.child = setup.child;
    this.knownAtStart = this.knownBefore = countOf(state.memory, 'known') - setup.gained;
    this.hasSigns =
      !!topics || Math.max(STAGES[stageAt(state.place)].year, state.item.topic.year) >= FIRST_YEAR_WITH_SIGNS;
    this.field = this.fieldFor(topics ? pathTopicsNamed(topics) : this.hasSigns ? WITH_SIGNS : []);
  }

  /** The garden when the child began. */
  get gardenAtStart(): Garden {
    return this.setup.garden;
  }

  /** Whether the child has left the open question. */
  get isLeftOpen(): boolean {
    return Date.now() - this.lastAnswerAt > LEFT_OPEN_MS;
  }

  /** Whether another tab or browser has continued this practice, ended it or erased its child. */
  get isStale(): boolean {
    const { session } = this.state;
    const stored = this.app.store.resultsOf(this.child.name).get(session.id)?.session;
    const isSame = stored?.head.outcome === session.outcome && stored.rows === packRecord(session).rows;
    return session.attempts.length > 0 && !isSame;
  }

  /** Before an answer on another day than the record's, ends that record and begins the next. Gives the one that ended. */
  turnDay(): PracticeState['session'] | undefined {
    const { state } = this;
    if (state.lesson || state.session.outcome !== 'playing' || dayOf(Date.now()) === dayOfPractice(state.session))
      return undefined;
    const now = performance.now();
    const next = practiceGame.nextDay(state, newIdAndStart(), this.isLeftOpen, now);
    // The open question's time goes to the new record.
    const { session } = (this.state = practiceGame.move({ ...state, at: null }, { type: 'end' }, now));
    this.save();
    this.knownBefore = countOf(this.app.store.memories.load(this.child.name), 'known');
    this.state = next;
    return session;
  }

  /** Makes a move, and stores it if it is an answer, the end, or the pause of a child who `isLeaving`. */
  play(move: RunMove, isLeaving: boolean = false): void {
    const before = this.state.session;
    const dated = { ...move, date: Date.now(), memory: this.app.store.memories.load(this.child.name) };
    this.state = practiceGame.move(this.state, dated, performance.now());
    const { session, item } = this.state;
    if (session.attempts.length > before.attempts.length) {
      [this.lastAnswerAt, this.hasAnswered] = [dated.date, true];
      this.save(this.state);
    } else if (session.outcome !== before.outcome || (isLeaving && this.hasAnswered)) this.save();
    // A young child's keypad has only digits. It gets all the other keys at once, so it changes once at most.
    if (!this.hasSigns && item.topic.year >= FIRST_YEAR_WITH_SIGNS)
      [this.hasSigns, this.field] = [true, this.fieldFor(WITH_SIGNS)];
  }

  /** Stores the record, unless it has no answers. Only an answer changes the memory. */
  private save(state: PracticeState = { ...this.state, memory: this.app.store.memories.load(this.child.name) }): void {
    if (state.session.attempts.length === 0) return;
    this.child = savePractice(this.app.store, this.child, state, {
      title: this.setup.title,
      knownBefore: this.knownBefore,
      workId: this.app.settings.workId,
    });
  }

  private fieldFor(topics: readonly TopicEntry[]): EquationField {
    const view = this.app.view.extend(enTeaching);
    return new EquationField(
      view,
      given => this.onMove({ type: 'answer', given }),
      { validate: given => validateLessonAnswer(view, this.state.lesson, given), clearsInvalid: true },
      samplesOf(topics),
      () => this.state.lesson ?? this.state.question.fact,
    );
  }
}
