import { randomText } from '../../browser/random-text';
import type { Attempt, Session } from '../../engine/games/names';
import { scoreOf } from '../../engine/record/session';
import type { TitledSession } from '../../engine/reports/title';
import { readSetting } from '../../engine/settings/read-settings';
import { PLAYER } from '../../engine/settings/shared';
import { eraseWork, loadWork, saveWork, type LmsWork } from '../../storage/lms-work';
import type { Lms } from './api/lms';
import type { Receipt } from './suspend-data/progress';

/** The games in a visit's work that have new answers or an ending. A change of the clock alone does not count. */
function resultsIn({ games, answers }: LmsWork): Session[] {
  return games.filter(game => scoreOf(game).answered > 0 && (answers.length > 0 || game.outcome !== 'playing'));
}

/** The work that the LMS has not confirmed. It has a copy on the device, for this pupil's next launch of this activity. */
export class Outbox {
  /** This visit's work. */
  current: LmsWork;
  /** The work of earlier visits, oldest first, once `load` has found it. */
  earlier: LmsWork[] = [];
  /** Whether the device has stored the work. */
  isStored: boolean = false;
  /** The key of the stored work. Null if the LMS gives no pupil id, since the next launch might then be another pupil's. */
  private readonly owner: string | null;

  constructor(private readonly lms: Lms) {
    const pupil = lms.get(`${lms.dialect.pupil}id`);
    this.owner = pupil ? JSON.stringify([pupil, lms.activity()]) : null;
    const launchData = lms.get('cmi.suspend_data') ?? '';
    this.current = { visit: randomText(4), revision: 0, changedAt: 0, launchData, games: [], answers: [] };
  }

  /** The work of every visit, oldest first. */
  get all(): LmsWork[] {
    return [...this.earlier, this.current];
  }

  /** Whether any game has an answer or an ending that the LMS has not confirmed. */
  get hasResults(): boolean {
    return this.all.flatMap(resultsIn).length > 0;
  }

  /** Those games for a result code, under the pupil's name and the page's title. */
  records(): TitledSession[] {
    const { lms } = this;
    // SCORM gives a name as "Last, First".
    const player = readSetting(PLAYER, lms.get(`${lms.dialect.pupil}name`)?.replace(/^([^,]+),([^,]+)$/, '$2 $1'));
    const newest = new Map(this.all.flatMap(resultsIn).map(game => [game.id, game]));
    return [...newest.values()].map(game => ({ ...game, ...(player && { player }), title: document.title }));
  }

  /** Loads the work of earlier visits. Work that has a receipt in the suspend data was saved after all, and is dropped. */
  async load(receipts: readonly Receipt[] = []): Promise<void> {
    const savedRevisions = new Map(receipts);
    for (const work of (await this.withDeviceStore(loadWork)) ?? []) {
      const revision = savedRevisions.get(work.visit) ?? 0;
      if (work.visit === this.current.visit) continue;
      if (work.revision <= revision) this.erase(work);
      else this.earlier.push({ ...work, answers: work.answers.filter(answer => answer.revision > revision) });
      this.isStored = true;
    }
  }

  /** Adds a game's newest record, and the answers that are new in it. */
  addRecord(session: Session, attempts: readonly Attempt[]): Promise<void> {
    const { games, answers, revision } = this.current;
    const added = attempts.map(attempt => ({ game: session.game, attempt, at: Date.now(), revision: revision + 1 }));
    return this.change({
      games: [...games.filter(game => game.id !== session.id), session],
      answers: [...answers, ...added],
    });
  }

  /** Changes this visit's work, and stores it on the device. */
  async change(fields: Partial<LmsWork>): Promise<void> {
    const work = { ...this.current, ...fields, revision: this.current.revision + 1, changedAt: Date.now() };
    this.current = work;
    this.isStored = !!(await this.withDeviceStore(owner => saveWork(owner, work)));
  }

  /** Empties the outbox, once the LMS has confirmed everything. */
  clear(): void {
    for (const work of this.all) this.erase(work);
    this.earlier = [];
    this.current = { ...this.current, games: [], answers: [], memory: undefined };
  }

  private erase(work: LmsWork): void {
    void this.withDeviceStore(owner => eraseWork(owner, work));
  }

  /** Returns null if the device cannot store anything. The copy in memory and the result code still work. */
  private async withDeviceStore<T>(use: (owner: string) => Promise<T>): Promise<T | null> {
    return this.owner === null ? null : use(this.owner).catch(() => null);
  }
}
