import type { Attempt, Session } from '../engine/games/lookup';
import { higher } from '../engine/reports/marks';
import { writeInteractions, type Answer } from './interactions';
import type { Lms } from './lms';
import type { PassMark } from './pass-mark';
import { markFor, UNPLAYED, withoutGame, withRecord, type ActivityProgress } from './progress';
import { readSuspend, writeSuspend } from './suspend';

const NOT_BEGUN = ['', 'not attempted', 'unknown', 'browsed'];

// Some LMSs hand a mark back rounded to a whole number.
const ROUNDING = 0.5;

/** Whether the LMS opened the activity only to be looked at. Nothing may be written then. */
export function isPractice(lms: Lms): boolean {
  const { mode, core } = lms.dialect;
  return /review|browse/i.test(lms.get(mode) ?? '') || lms.get(`${core}credit`) === 'no-credit';
}

/** Keeps a pupil's progress, and writes it to an LMS that is open in normal mode. */
export class Gradebook {
  /** Whether the LMS held suspend data that could not be read. */
  readonly damaged: boolean;
  private progress: ActivityProgress;
  /** The last mark that this activity gave the LMS. */
  private written: number | null;
  private readonly answers: Answer[] = [];
  private played: boolean = false;

  constructor(
    private readonly lms: Lms,
    private readonly passMark: PassMark,
  ) {
    const saved = readSuspend(lms.get('cmi.suspend_data') ?? '');
    this.damaged = !saved.ok;
    this.progress = saved.ok ? saved.value : UNPLAYED;
    this.written = markFor(this.progress);
  }

  /** The game in progress, which at first is the one from the last visit. */
  get game(): Session | null {
    return this.progress.game;
  }

  /** Gives up the game in progress, and keeps its mark. */
  dropGame(): void {
    this.progress = withoutGame(this.progress);
  }

  /** Takes a game's newest record, and the answers that are new in it. It calls nothing in the LMS. */
  record(session: Session, attempts: readonly Attempt[]): void {
    this.played = true;
    this.progress = withRecord(this.progress, session, this.passMark);
    for (const attempt of attempts) this.answers.push({ game: session.game, attempt, at: new Date() });
  }

  /** Writes and commits all that is known, and says whether the LMS stored it. */
  save(): boolean {
    const { lms } = this;
    const scored = !this.played || this.writeScore();
    // An LMS may take no more marks once an activity is complete, so completion is written only after the score.
    const results = [
      scored,
      this.writeStatus(scored && this.played && this.progress.done),
      !this.played || lms.set('cmi.suspend_data', writeSuspend(this.progress)),
      // `suspend` is set even when complete. Otherwise the LMS starts a new attempt and forgets the best mark.
      lms.set(`${lms.dialect.core}exit`, 'suspend'),
    ];
    const accepted = results.every(Boolean);
    if (accepted) writeInteractions(lms, this.answers.splice(0));
    return lms.commit() && accepted;
  }

  /** Hands over the answers that still wait, and the length of the visit. Call it just before finishing. */
  close(ms: number): void {
    const { lms } = this;
    writeInteractions(lms, this.answers.splice(0));
    lms.set(`${lms.dialect.core}session_time`, lms.dialect.duration(ms));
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

  private writeStatus(done: boolean): boolean {
    const { lms } = this;
    const { completion, version } = lms.dialect;
    const held = lms.get(completion);
    if (!done) return held === null || !NOT_BEGUN.includes(held) || lms.set(completion, 'incomplete');
    const passed = this.passMark !== null && this.progress.best !== null;
    if (version === '1.2') return lms.set(completion, passed || held === 'passed' ? 'passed' : 'completed');
    return (!passed || lms.set('cmi.success_status', 'passed')) && lms.set(completion, 'completed');
  }
}
