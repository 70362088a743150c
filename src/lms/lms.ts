import type { ScormDialect } from './dialects';

/** The object that an LMS offers. */
export type Api = Readonly<Record<string, (...values: string[]) => unknown>>;

/** An LMS's run-time, in either version. No method throws: an error from the LMS counts as a failed call. */
export class Lms {
  constructor(
    private readonly api: Api,
    readonly dialect: ScormDialect,
  ) {}

  /** Begins the visit. If the LMS refuses but still gives values, the visit had begun already. */
  open(): boolean {
    return this.call('open', '') === 'true' || !!this.get(this.dialect.completion);
  }

  /** A value, or null when the LMS cannot give it. */
  get(name: string): string | null {
    const value = this.call('get', name);
    return value === '' && Number(this.call('error')) !== 0 ? null : value;
  }

  /** Hands a value to the LMS, which may keep it in the page until `commit`. */
  set(name: string, value: string): boolean {
    return this.call('set', name, value) === 'true';
  }

  /** Has the LMS store what was set. It may block the page for a round trip. */
  commit(): boolean {
    return this.call('commit', '') === 'true';
  }

  /** Ends the visit. */
  finish(): void {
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
