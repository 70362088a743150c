import type { ScormDialect } from './dialects';
import { Lms, type Api } from './lms';

/** Posts form fields to Moodle, and gives its reply. */
type Post = (request: unknown, url: string, fields: string, mayUseBeacon?: boolean) => unknown;

/** What Moodle's player puts on its window, in `mod/scorm/request.js`. */
export interface MoodlePlayer {
  DoRequest: Post;
  /** True while the page is hidden or closing. */
  readonly mod_scorm_useBeaconAPI?: boolean;
}

/** Whether a window is Moodle's player. */
export function isMoodle(host: object): host is MoodlePlayer {
  const { M, DoRequest } = host as { M?: { scorm_api?: unknown }; DoRequest?: unknown };
  return !!M?.scorm_api && typeof DoRequest === 'function';
}

/**
 * Moodle's player can lose a mark and report success. When a request fails it falls back on a
 * beacon, which has no reply. In SCORM 1.2 it then never sends those values again; in 2004 it sends
 * every value each time, which soon outgrows a beacon. So for the length of our own calls its
 * requests carry just what the server has not confirmed, and use a beacon only where they must.
 */
export class Moodle extends Lms {
  private readonly unconfirmed: Map<string, string> = new Map();
  private readonly confirmed: Map<string, string> = new Map();

  constructor(
    api: Api,
    dialect: ScormDialect,
    private readonly player: MoodlePlayer,
  ) {
    super(api, dialect);
  }

  override commit(): boolean {
    return this.posting(this.player.mod_scorm_useBeaconAPI === true, () => super.commit());
  }

  override finish(): void {
    // In SCORM 1.2, finishing turns "not attempted" into "completed", in a preview too.
    if (this.dialect.version === '1.2' && this.get(this.dialect.completion) === 'not attempted') return;
    this.posting(true, () => super.finish());
  }

  private posting<T>(mayUseBeacon: boolean, call: () => T): T {
    const { player } = this;
    const post = player.DoRequest;
    player.DoRequest = (request, url, fields) => {
      const reply = post(request, url, this.withBacklog(fields), mayUseBeacon);
      if (!mayUseBeacon && String(reply).startsWith('true')) this.confirm();
      return reply;
    };
    try {
      return call();
    } finally {
      player.DoRequest = post;
    }
  }

  private withBacklog(fields: string): string {
    const { confirmed, unconfirmed } = this;
    for (const field of fields.split('&')) {
      const [name] = field.split('=');
      const isStored = name.startsWith('cmi') && !unconfirmed.has(name) && confirmed.get(name) === field;
      if (!isStored) unconfirmed.set(name, field);
    }
    return [...unconfirmed.values()].join('&');
  }

  private confirm(): void {
    for (const [name, field] of this.unconfirmed) this.confirmed.set(name, field);
    this.unconfirmed.clear();
  }
}
