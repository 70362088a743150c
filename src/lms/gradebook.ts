import type { Attempt, Session } from '../engine/games/lookup';
import type { Memory } from '../engine/record/memory-format';
import { higher, isPlayedThrough } from '../engine/reports/marks';
import { writeInteractions, type Answer } from './interactions';
import type { Lms } from './lms';
import type { PassMark } from './pass-mark';
import { markFor, UNPLAYED, withoutGame, withRecord, type ActivityProgress } from './progress';
import { readSuspend, writeSuspend } from './suspend';

const NOT_BEGUN = ['', 'not attempted', 'unknown', 'browsed'];

// Some LMSs hand a mark back rounded to a whole number.
const ROUNDING = 0.5;

/** What the teacher asks of the activity. */
export interface Goal {
  readonly passMark: PassMark;
  /** Whether the activity never completes, so that the pupil can come back to it day after day. */
  readonly keepOpen: boolean;
}

/** Whether the LMS opened the activity only to be looked at. Nothing may be written then. */
export function isPractice(lms: Lms): boolean {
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

/** Keeps a pupil's progress, and writes it to an LMS that is open in normal mode. */
export class Gradebook {
  /** Whether the LMS lost the suspend data, or gave some that could not be read. */
  readonly damaged: boolean;
  private progress: ActivityProgress;
  /** The last mark that this activity gave the LMS. */
  private written: number | null;
  private readonly answers: Answer[] = [];
  private played: boolean = false;
  /** Whether a game was played to its end in this visit. */
  private playedThrough: boolean = false;
  private readonly began: number = performance.now();

  constructor(
    private readonly lms: Lms,
    private readonly goal: Goal,
  ) {
    const saved = readProgress(lms);
    this.damaged = !saved;
    this.progress = saved ?? UNPLAYED;
    this.written = markFor(this.progress);
    this.keepHeldMark();
    if (lms.get(lms.dialect.success) === 'passed') this.progress = { ...this.progress, done: true };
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
    return this.progress.done && (this.best ?? -1) >= (this.goal.passMark ?? Infinity);
  }

  /** The pupil's fact memory. */
  get memory(): Memory | undefined {
    return this.progress.memory;
  }

  /** Takes a changed memory, or none when the pupil has erased it. */
  remember(memory: Memory | undefined): void {
    this.played = true;
    this.progress = { ...this.progress, memory };
  }

  /** Gives up the game in progress, and keeps its mark. */
  dropGame(): void {
    this.progress = withoutGame(this.progress);
  }

  /** Takes a game's newest record, and the answers that are new in it. It calls nothing in the LMS. */
  record(session: Session, attempts: readonly Attempt[]): void {
    this.played = true;
    this.playedThrough ||= isPlayedThrough(session);
    this.progress = withRecord(this.progress, session, this.goal.passMark);
    for (const attempt of attempts) this.answers.push({ game: session.game, attempt, at: new Date() });
  }

  /** Writes and commits all that is known, and says whether the LMS stored it. */
  save(): boolean {
    const { lms } = this;
    const scored = !this.played || this.writeScore();
    // An LMS may take no more marks once an activity is complete, so completion is written only after the score.
    const results = [
      scored,
      this.writeStatus(scored && this.played && !this.goal.keepOpen),
      !this.played || lms.set('cmi.suspend_data', writeSuspend(this.progress)),
      // `suspend` is set even when complete. Otherwise the LMS starts a new attempt and forgets the best mark.
      lms.set(`${lms.dialect.core}exit`, 'suspend'),
    ];
    const accepted = results.every(Boolean);
    if (accepted) writeInteractions(lms, this.answers.splice(0));
    lms.setSessionTime(performance.now() - this.began);
    return lms.commit() && accepted;
  }

  /** Hands over the answers that still wait, and the length of the visit. Call it just before finishing. */
  close(): void {
    const { lms } = this;
    writeInteractions(lms, this.answers.splice(0));
    lms.setSessionTime(performance.now() - this.began);
  }

  /** Keeps a higher mark that the LMS already holds. It may have one even when the suspend data was lost. */
  private keepHeldMark(): void {
    const held = parseFloat(this.lms.get(`${this.lms.dialect.core}score.raw`) ?? '');
    const isOwn = this.written !== null && held <= this.written + ROUNDING;
    if (held >= 0 && held <= 100 && !isOwn)
      this.progress = { ...this.progress, best: higher(this.progress.best, held) };
  }

  private writeScore(): boolean {
    const { lms } = this;
    const { core, version } = lms.dialect;
    this.keepHeldMark();
    const mark = markFor(this.progress);
    if (mark === null) return true;
    lms.set(`${core}score.min`, '0');
    lms.set(`${core}score.max`, '100');
    if (!lms.set(`${core}score.raw`, String(mark))) return false;
    this.written = mark;
    return version === '1.2' || lms.set('cmi.score.scaled', String(Number((mark / 100).toFixed(6))));
  }

  /** Without `mayJudge` the activity is only marked as begun. */
  private writeStatus(mayJudge: boolean): boolean {
    const { lms } = this;
    const { completion, success, version } = lms.dialect;
    const held = lms.get(completion);
    if (mayJudge && this.progress.done) {
      if (version === '1.2') return lms.set(completion, this.hasPassed || held === 'passed' ? 'passed' : 'completed');
      return (!this.hasPassed || lms.set(success, 'passed')) && lms.set(completion, 'completed');
    }
    // SCORM 1.2 has one status for both, and Moodle takes no more tries once that says `failed`.
    const failed = mayJudge && version === '2004' && this.playedThrough && Number.isFinite(this.goal.passMark);
    const begun = held === null || !NOT_BEGUN.includes(held) || lms.set(completion, 'incomplete');
    return begun && (!failed || lms.set(success, 'failed'));
  }
}
