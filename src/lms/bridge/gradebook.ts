import { joinMemories } from '../../browser/memory-slot';
import type { Session } from '../../engine/games/names';
import type { Memory } from '../../engine/record/memory-format';
import { higher, resultOf } from '../../engine/reports/marks';
import type { Answer, LmsWork } from '../../storage/lms-work';
import { writeInteractions } from './interactions';
import type { Lms, ServerState } from './api/lms';
import type { Outbox } from './outbox';
import type { PassMark } from '../../engine/settings/pass-mark';
import {
  markFor,
  UNPLAYED,
  withoutGame,
  withRecord,
  type ActivityProgress,
  type Receipt,
} from './suspend-data/progress';
import { readSuspend, writeSuspend } from './suspend-data/suspend';

const NOT_STARTED = ['', 'not attempted', 'unknown', 'browsed'];

// Some LMSs hand a mark back rounded to a whole number.
const ROUNDING_TOLERANCE = 0.5;

const MAX_RECEIPTS = 4;

/** For this long after a save, the pupil is assumed to be still on this page. It exceeds the longest gap between saves. */
const RECENT_SAVE_MS = 45_000;

/** What the teacher asks of the activity. */
export interface GradingOptions {
  readonly passMark: PassMark;
  /** Whether the activity never completes, so that the pupil can come back to it day after day. */
  readonly keepOpen: boolean;
}

/** Whether the LMS opened the activity in review, browse or no-credit mode. Nothing may be written then. */
export function isReadOnly(lms: Lms): boolean {
  const { mode, core } = lms.dialect;
  return /review|browse/i.test(lms.get(mode) ?? '') || lms.get(`${core}credit`) === 'no-credit';
}

/** The progress that an LMS holds, or null when it has lost it or gives data that cannot be read. */
export function readProgress(lms: Lms): ActivityProgress | null {
  const { core } = lms.dialect;
  const data = lms.get('cmi.suspend_data');
  if (data === null) return lms.get(`${core}entry`) === 'ab-initio' ? UNPLAYED : null;
  // Suspend data is written with every score and answer, so it cannot be empty beside one.
  const hasWork = (): boolean =>
    [`${core}score.raw`, 'cmi.interactions._count'].some(name => Number(lms.get(name)) > 0);
  const saved = readSuspend(data);
  return saved.ok && (data.trim() || !hasWork()) ? saved.value : null;
}

function progressIn(data: string = ''): ActivityProgress {
  const saved = readSuspend(data);
  return saved.ok ? saved.value : UNPLAYED;
}

/** Whether no other visit has added work to the suspend data since a visit was launched. */
function isUnchangedByOthers(data: string | undefined, { visit, launchData }: LmsWork): boolean {
  const [now, atLaunch] = [data, launchData].map(each => progressIn(each).receipts?.at(-1));
  return !data || now?.[0] === visit || String(now) === String(atLaunch);
}

/** Tracks a pupil's progress, and writes it to an LMS that is open in normal mode. */
export class Gradebook {
  /** Whether the LMS lost the suspend data, or gave some that could not be read. */
  readonly damaged: boolean;
  /** Whether another page has written since launch. From then on this one writes only a better mark, and a pass. */
  isSuperseded: boolean = false;
  private progress: ActivityProgress;
  /** The mark that the LMS had without this visit. Only a better one is written. */
  private markToBeat: number = -1;
  /** The LMS's mark at launch, then each that this visit has set. */
  private readonly ownMarks: Set<number>;
  /** The answers that the LMS has been handed, and will store with its next commit. */
  private readonly reported: WeakSet<Answer> = new WeakSet();
  private played: boolean = false;
  /** Whether a game was played to its end in this visit. */
  private playedThrough: boolean = false;
  /** When the pupil's work was last saved, by a clock that runs on while the device sleeps. */
  private savedAt: number = 0;
  private readonly startedAt: number = performance.now();

  constructor(
    private readonly lms: Lms,
    private readonly grading: GradingOptions,
    private readonly outbox: Outbox,
  ) {
    const saved = readProgress(lms);
    this.damaged = !saved;
    this.progress = saved ?? UNPLAYED;
    // The LMS may have a mark even when the suspend data was lost.
    const lmsMark = parseFloat(lms.get(`${lms.dialect.core}score.raw`) ?? '');
    const own = this.best ?? NaN;
    this.ownMarks = new Set([lmsMark]);
    this.mergeLmsResult(
      Math.abs(lmsMark - own) <= ROUNDING_TOLERANCE ? own : lmsMark,
      lms.get(lms.dialect.success) === 'passed',
    );
    if (lmsMark <= 100) this.markToBeat = lmsMark;
  }

  /** The game in progress, which at first is the one from the last visit. */
  get game(): Session | null {
    return this.progress.game;
  }

  /** The best mark so far. */
  get best(): number | null {
    return markFor(this.progress);
  }

  /** Whether there is a pass mark, and a whole game has reached it. */
  get hasPassed(): boolean {
    return this.progress.done && (this.best ?? -1) >= (this.grading.passMark ?? Infinity);
  }

  /** The pupil's fact memory. */
  get memory(): Memory | undefined {
    return this.progress.memory;
  }

  /** Replaces the fact memory. Undefined means that the pupil erased it. */
  setMemory(memory: Memory | undefined): void {
    this.played = true;
    this.progress = { ...this.progress, memory };
  }

  /** Abandons the game in progress. Its mark still counts. */
  abandonGame(): void {
    this.progress = withoutGame(this.progress);
  }

  /** Records a game's latest state, without calling the LMS. */
  record(session: Session): void {
    this.played = true;
    this.playedThrough ||= resultOf(session).complete;
    this.progress = withRecord(this.progress, session, this.grading.passMark);
  }

  /** Merges the work that earlier visits could not send. Their marks count, but no newer game or fact is replaced. */
  async recover(): Promise<void> {
    const { outbox } = this;
    await outbox.load(this.progress.receipts);
    const { launchData, revision } = outbox.current;
    for (const work of outbox.earlier) {
      const { game, memory } = this.progress;
      const isNewest = revision === 0 && isUnchangedByOthers(launchData, work);
      for (const session of work.games) this.record(session);
      const isFurther = work.games.some(own => own.id === game?.id && own.revision > game.revision);
      if (!isNewest && !isFurther) this.progress = { ...withoutGame(this.progress), game };
      if (work.memory) this.setMemory(isNewest ? work.memory : joinMemories(memory ?? work.memory, work.memory));
      else if (work.memory === null && isNewest) this.setMemory(undefined);
    }
  }

  /** Makes the next save read the suspend data back. Call it when the pupil may have played in another window. */
  forceReadBack(): void {
    this.savedAt = 0;
  }

  /** Writes and commits all that it may, and says whether the LMS stored it. */
  save(): boolean {
    const { lms, played, ownMarks } = this;
    // Another page can save work without changing the mark, so after a gap the suspend data is read back too.
    const savedRecently = Math.abs(Date.now() - this.savedAt) < RECENT_SAVE_MS;
    const stored = lms.readBack(mark =>
      played ? mark >= 0 && (this.isSuperseded || (savedRecently && ownMarks.has(mark))) : ownMarks.has(mark),
    );
    if (!stored) return false;
    const isOthersMark = stored.mark >= 0 && !ownMarks.has(stored.mark);
    this.isSuperseded ||= isOthersMark || !isUnchangedByOthers(stored.data, this.outbox.current);
    if (this.isSuperseded) return this.saveMarkOnly(stored);
    const scored = !played || this.writeScore(ownMarks.size > 1);
    // An LMS may take no more marks once an activity is complete, so completion is written only after the score.
    const results = [scored, this.writeStatus(scored && played && !this.grading.keepOpen), this.writeExit()];
    // The suspend data records what has been saved, so it is written last.
    const accepted = results.every(Boolean) && (!played || this.writeProgress());
    lms.setSessionTime(performance.now() - this.startedAt);
    if (!lms.commit() || !accepted) return false;
    if (played) this.savedAt = Date.now();
    this.outbox.clear();
    return true;
  }

  /** Reports the length of the visit, and ends it. */
  finish(): void {
    this.lms.setSessionTime(performance.now() - this.startedAt);
    this.lms.finish();
  }

  /** Merges the LMS's mark and completion into the progress, so that neither is ever lowered. */
  private mergeLmsResult(mark: number, done: boolean): void {
    const { progress } = this;
    const isMark = mark >= 0 && mark <= 100;
    if (isMark) this.markToBeat = mark;
    this.progress = { ...progress, best: higher(progress.best, isMark ? mark : null), done: progress.done || done };
  }

  /** Saves only the mark and status. The answers and memory stay in the outbox until a launch that has the other page's work. */
  private saveMarkOnly({ mark, data }: ServerState): boolean {
    const { lms } = this;
    lms.discardUnconfirmed();
    this.mergeLmsResult(mark, progressIn(data).done);
    const completes = this.progress.done && !this.grading.keepOpen;
    return this.writeScore(false) && (!completes || this.writeStatus(true)) && this.writeExit() && lms.commit();
  }

  /** A running race's mark can fall. `isCorrection` allows overwriting a higher mark that this visit wrote. */
  private writeScore(isCorrection: boolean): boolean {
    const { lms, best: mark } = this;
    const { core, version } = lms.dialect;
    if (mark === null || (mark <= this.markToBeat && !isCorrection)) return true;
    this.ownMarks.add(mark);
    lms.set(`${core}score.min`, '0');
    lms.set(`${core}score.max`, '100');
    if (!lms.set(`${core}score.raw`, String(mark))) return false;
    return version === '1.2' || lms.set('cmi.score.scaled', String(Number((mark / 100).toFixed(6))));
  }

  /** `suspend` is set even when complete. Otherwise the LMS starts a new attempt and forgets the best mark. */
  private writeExit(): boolean {
    return this.lms.set(`${this.lms.dialect.core}exit`, 'suspend');
  }

  private writeProgress(): boolean {
    const { lms, reported } = this;
    const works = this.outbox.all;
    const older = this.progress.receipts?.filter(([id]) => !works.some(work => work.visit === id)) ?? [];
    const receipts = [...older, ...works.map((work): Receipt => [work.visit, work.revision])].slice(-MAX_RECEIPTS);
    // A receipt makes other open pages stop saving, so a game that was only started or paused gets none.
    if (this.outbox.hasResults || works.some(work => work.memory !== undefined))
      this.progress = { ...this.progress, receipts };
    if (!lms.set('cmi.suspend_data', writeSuspend(this.progress))) return false;
    const answers = works.flatMap(work => work.answers).filter(answer => !reported.has(answer));
    for (const answer of answers) reported.add(answer);
    writeInteractions(lms, answers);
    return true;
  }

  /** Without `canSetResult` the activity is only marked as begun. */
  private writeStatus(canSetResult: boolean): boolean {
    const { lms } = this;
    const { completion, success, version } = lms.dialect;
    const status = lms.get(completion);
    if (canSetResult && this.progress.done) {
      if (version === '1.2') return lms.set(completion, this.hasPassed || status === 'passed' ? 'passed' : 'completed');
      return (!this.hasPassed || lms.set(success, 'passed')) && lms.set(completion, 'completed');
    }
    // SCORM 1.2 has one status for both, and Moodle takes no more tries once that says `failed`.
    const failed = canSetResult && version === '2004' && this.playedThrough && Number.isFinite(this.grading.passMark);
    const begun = status === null || !NOT_STARTED.includes(status) || lms.set(completion, 'incomplete');
    return begun && (!failed || lms.set(success, 'failed'));
  }
}
