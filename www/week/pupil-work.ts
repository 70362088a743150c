import { writeQuery } from '../../src/browser/query';
import type { Session } from '../../src/engine/games/names';
import { resultOf } from '../../src/engine/reports/marks';
import type { TitledSession } from '../../src/engine/reports/title';
import { withAnimal } from '../../src/storage/progress/child-changes';
import { waitingCount } from '../../src/storage/progress/hand-in';
import { storedNameOf } from '../../src/storage/progress/listed-pupil';
import { dayOfPractice } from '../../src/storage/progress/practices';
import type { ProgressStore } from '../../src/storage/progress/progress-store';
import { unpackResult, type GameResult, type StoredResult } from '../../src/storage/progress/result';
import type { GameStore } from '../shared/player-game';
import type { Task, WeekPupil } from '../shared/week';

/** How far a pupil has got with a task. */
export interface TaskProgress {
  readonly isDone: boolean;
  /** Whether a game was left in the middle. */
  readonly isOpen: boolean;
  /** The days on which it was finished, the earliest first. */
  readonly days: readonly number[];
}

const isPlaying = ({ session }: StoredResult): boolean => session.head.outcome === 'playing';

const queryOf = ({ activity }: Task): string => writeQuery(Object.fromEntries(Object.entries(activity ?? {}).sort()));

/** One pupil's work on this device. It is stored under their id, whatever their name and number are. */
export class PupilWork {
  /** The name that the store and the elements know them by. It is never shown. */
  readonly player: string;

  constructor(
    readonly pupil: WeekPupil,
    private readonly store: ProgressStore,
  ) {
    this.player = storedNameOf(pupil.id);
  }

  /** Whether the device has any result of theirs, from any week. */
  get hasResults(): boolean {
    return this.store.resultsOf(this.player).size > 0;
  }

  /** How many of them wait to be handed in. */
  get waiting(): number {
    return waitingCount(this.store, this.player);
  }

  /** Stores the pupil as the link has them. Only a pupil who opens a task is stored, so a wrong press leaves nothing. */
  async register(): Promise<void> {
    const { store, player: name, pupil } = this;
    const fields = { id: pupil.id, name, label: pupil.firstName || `#${pupil.number}` };
    const stored = store.progressOf(name).child;
    if (stored?.label === fields.label && stored.animal?.[0] === pupil.animal) return;
    const child = withAnimal({ start: null, ...stored, ...fields }, pupil.animal, Date.now());
    store.add(name, { child, childFields: fields });
    await store.flush();
  }

  /** It counts every game of the piece of work, so a tick stays when the teacher corrects the task. */
  progressOf(task: Task): TaskProgress {
    const finished = this.resultsOf(task)
      .map(result => unpackResult(result).session)
      .filter(session => resultOf(session).complete);
    const days = [...new Set(finished.map(dayOfPractice))].sort((a, b) => a - b);
    return { isDone: days.length > 0, isOpen: !!task.activity && !!this.openGameOf(task), days };
  }

  /** The task's latest game, if it or its drill was left in the middle. */
  openGameOf(task: Task): GameResult | null {
    const query = queryOf(task);
    const [last] = this.resultsOf(task)
      .filter(({ activity }) => activity === query)
      .sort((a, b) => b.savedAt - a.savedAt);
    return last && (isPlaying(last) || last.drill) ? unpackResult(last) : null;
  }

  /** Where a task's games are saved. */
  storeFor(task: Task, title: string): GameStore {
    const { store } = this;
    const withWorkId = (result: GameResult): GameResult => ({
      ...result,
      session: { ...result.session, workId: task.workId } as TitledSession,
    });
    return {
      results: {
        resultsOf: player => store.resultsOf(player),
        save: (...results) => store.save(...results.map(withWorkId)),
        erase: result => store.erase(result),
      },
      resultOf: (session: Session) => ({
        session,
        title,
        activity: task.activity ? queryOf(task) : 'practice=path',
        drill: null,
        handedIn: false,
        savedAt: Date.now(),
      }),
    };
  }

  private resultsOf({ workId }: Task): StoredResult[] {
    const results = [...this.store.resultsOf(this.player).values()];
    return results.filter(({ session }) => (session.head as TitledSession).workId === workId);
  }
}
