import type { ScormDialect } from './dialects';
import type { Presence } from '../idle-watch';

/** The object that an LMS offers. */
export type Api = Readonly<Record<string, (...values: string[]) => unknown>>;

/** What the LMS's server holds now, as far as it can be read. */
export interface ServerState {
  /** NaN when there is none, or it is unknown. */
  readonly mark: number;
  /** The suspend data. */
  readonly data?: string;
}

/** In SCORM 2004, the error for reading a value that was never set. */
const NEVER_SET = 403;

/** An LMS's run-time, in either version. No method throws: an error from the LMS counts as a failed call. */
export class Lms {
  /** When the pupil last used the values that the LMS gave at launch. */
  readonly presence: Presence = {};
  /** Whether `readBack` shows what other pages have stored. */
  canReadBack: boolean = false;

  constructor(
    private readonly api: Api,
    readonly dialect: ScormDialect,
  ) {}

  /** Begins the visit. If the LMS refuses but still gives values, the visit had begun already. */
  open(): boolean {
    return this.call('open', '') === 'true' || !!this.get(this.dialect.completion);
  }

  /** A value, or null when the LMS cannot give it. One that was never set is empty. */
  get(name: string): string | null {
    const value = this.call('get', name);
    return value === '' && ![0, NEVER_SET].includes(Number(this.call('error'))) ? null : value;
  }

  /** An id that distinguishes this activity from the LMS's others. */
  activity(): string {
    return location.pathname;
  }

  /**
   * What is stored now, or null when the server cannot be reached. SCORM itself has no way to ask. The suspend data
   * is slow to read, so it is left out where `isEnough` accepts the mark.
   */
  readBack(isEnough: (mark: number) => boolean): ServerState | null;
  readBack(): ServerState | null {
    return { mark: NaN };
  }

  /** Drops the values that were set but not confirmed, where the LMS allows. Only those that are set from now on are sent. */
  discardUnconfirmed(): void {}

  /** Sets a value, which the LMS may buffer in the page until `commit`. */
  set(name: string, value: string): boolean {
    return this.call('set', name, value) === 'true';
  }

  /** Reports the length of the visit so far. */
  setSessionTime(ms: number): void {
    this.set(`${this.dialect.core}session_time`, this.dialect.duration(ms));
  }

  /** Has the LMS store what was set. It may block the page for a round trip. */
  commit(): boolean {
    return this.call('commit', '') === 'true';
  }

  /** Ends the visit. */
  finish(): void {
    // In SCORM 1.2, Moodle and its mobile app turn "not attempted" into "completed" on finishing, in a preview too.
    if (this.dialect.version === '1.2' && this.get(this.dialect.completion) === 'not attempted') return;
    this.call('finish', '');
  }

  private call(name: keyof ScormDialect['calls'], ...values: string[]): string | null {
    try {
      return String(this.api[this.dialect.calls[name]](...values) ?? '');
    } catch {
      return null;
    }
  }
}
