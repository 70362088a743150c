import type { Dialect } from './dialects';
import { Lms, type Api } from './lms';

/** What Moodle's player puts on its window. */
export interface MoodleWindow {
  readonly M?: { readonly scorm_api?: unknown };
  readonly mod_scorm_useBeaconAPI?: boolean;
}

/** For each value that must arrive, another that does no harm for a moment. */
const STAND_INS: Readonly<Record<string, (value: string) => string>> = {
  'cmi.core.score.raw': value => Math.abs(Number(value) - 0.01).toFixed(2),
  'cmi.core.lesson_status': () => 'incomplete',
  'cmi.suspend_data': value => `${value} `,
};

/**
 * Moodle's SCORM 1.2 player sends only what changed since the last commit, even if that commit
 * failed. A plain retry would send nothing and report success, so a value in doubt is changed,
 * committed and changed back.
 */
export class Moodle12 extends Lms {
  /** The values set since the last commit that the server confirmed. */
  private readonly unconfirmed: Map<string, string> = new Map();
  private sentBlind: boolean = false;

  constructor(
    api: Api,
    dialect: Dialect,
    private readonly player: MoodleWindow,
  ) {
    super(api, dialect);
  }

  override set(name: string, value: string): boolean {
    if (name in STAND_INS && value !== this.get(name)) this.unconfirmed.set(name, value);
    return super.set(name, value);
  }

  override commit(): boolean {
    // A hidden page commits by beacon, which reports success with no network too.
    const blind = this.player.mod_scorm_useBeaconAPI === true;
    if (this.sentBlind && !blind) this.markUnsent();
    this.sentBlind = blind;
    const stored = super.commit();
    if (blind) return stored;
    if (stored) this.unconfirmed.clear();
    else this.markUnsent();
    return stored;
  }

  override finish(): void {
    // Finishing turns "not attempted" into "completed", in a preview too.
    if (this.get(this.dialect.completion) !== 'not attempted') super.finish();
  }

  private markUnsent(): void {
    if (this.unconfirmed.size === 0) return;
    for (const [name, value] of this.unconfirmed) super.set(name, STAND_INS[name](value));
    super.commit();
    for (const [name, value] of this.unconfirmed) super.set(name, value);
  }
}
