import type { ScormDialect } from './dialects';
import type { Presence } from '../idle-watch';
import { Lms, type Api, type ServerState } from './lms';
import { markInContents, offersPreview, valuesInPlayer } from './moodle-read-back';

/** Posts form fields to Moodle, and gives its reply. */
type Post = (request: unknown, url: string, fields: string, mayUseBeacon?: boolean) => unknown;

const PRESENCE: unique symbol = Symbol.for('math-game-elements/presence');

/** What Moodle's player puts on its window, in `mod/scorm/request.js`. */
export interface MoodlePlayer {
  DoRequest: Post;
  NewHttpReq(): unknown;
  /** The bridge adds this. */
  [PRESENCE]?: Presence;
}

/** Whether a window is Moodle's player. */
export function isMoodle(host: object): host is MoodlePlayer {
  const { M, DoRequest, NewHttpReq } = host as Partial<MoodlePlayer> & { M?: { scorm_api?: unknown } };
  return !!(M?.scorm_api && DoRequest && NewHttpReq);
}

/** A value as the player posts it. */
const fieldFor = (name: string, value: string): string => `${name.replace(/\./g, '__')}=${encodeURIComponent(value)}`;

const nameIn = (field: string): string => field.split('=')[0];

/** The milliseconds in a total time as Moodle writes it, `01:02:03.5` or `P1DT2H3M4.5S`. NaN for anything else. */
function msIn(total: string): number {
  const iso = total.replace(/^(\d+):(\d+):([\d.]+)$/, 'PT$1H$2M$3S');
  const match = /^P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$/.exec(iso);
  return match ? [864e5, 36e5, 6e4, 1e3].reduce((ms, unit, i) => ms + unit * Number(match[i + 1] ?? 0), 0) : NaN;
}

/**
 * Moodle's player can lose a mark and report success. When a request fails it falls back on a
 * beacon, which has no reply. In SCORM 1.2 it then never sends those values again; in 2004 it sends
 * every value each time, which soon outgrows a beacon. So for the length of our own calls its
 * requests carry just what the server has not confirmed, and only a reply counts as saved.
 * No beacon is ever sent: it would overwrite another page's work without reading back first.
 */
export class Moodle extends Lms {
  override readonly presence: Presence;
  private readonly unconfirmed: Map<string, string> = new Map();
  private readonly confirmed: Map<string, string> = new Map();
  /** Whether to leave out the values that the player itself collects. */
  private hasDiscarded: boolean = false;
  /** Whether the activity allows a preview. It is unknown until the table of contents has been read. */
  private canPreview?: boolean;
  private address?: [folder: string, query: URLSearchParams];

  constructor(
    api: Api,
    dialect: ScormDialect,
    private readonly player: MoodlePlayer,
  ) {
    super(api, dialect);
    // This is stored on Moodle's window, because a reload of only the game's frame gets the same stale values.
    this.presence = player[PRESENCE] ??= {};
  }

  /** The reports show only the total time, which the player sends when a visit finishes. This sends it with each commit. */
  override setSessionTime(ms: number): void {
    super.setSessionTime(ms);
    const name = `${this.dialect.core}total_time`;
    const total = msIn(this.get(name) ?? '') + ms;
    if (total >= 0) this.queue(fieldFor(name, this.dialect.duration(total)));
  }

  /**
   * In SCORM 2004 the player skips a value that equals its value at launch, even if it has sent another since. So it is
   * queued here.
   */
  override set(name: string, value: string): boolean {
    const isSet = super.set(name, value);
    const field = fieldFor(name, value);
    const wasSent = [this.confirmed, this.unconfirmed].some(sent => sent.has(nameIn(field)));
    if (isSet && (wasSent || this.hasDiscarded)) this.queue(field);
    return isSet;
  }

  /** The package's own path is no use as an id, because it changes when the teacher edits the activity. */
  override activity(): string {
    const [folder, query] = this.findAddress();
    return `${folder}${query.get('a')}/${query.get('scoid')}`;
  }

  override readBack(isEnough: (mark: number) => boolean): ServerState | null {
    const sco = this.findAddress()[1].get('scoid');
    const mark = markInContents(this.fetchPage('prereqs'), sco);
    // Once the table of contents has been read, any other reply means an outage, or that the login has ended.
    if (mark === null) return this.canPreview === undefined ? { mark: NaN } : null;
    // Only the player's page has the suspend data. Unless it opens as a preview, it can use up one of the pupil's attempts.
    this.canReadBack = this.canPreview ??= offersPreview(this.fetchPage('view'));
    if (!this.canPreview || isEnough(mark)) return { mark };
    const page = this.fetchPage('player');
    if (typeof page !== 'string') return null;
    const values = valuesInPlayer(page, sco);
    this.canReadBack = !!values;
    return {
      mark: mark >= 0 ? mark : parseFloat(values?.[`${this.dialect.core}score.raw`] ?? ''),
      data: values?.['cmi.suspend_data'],
    };
  }

  override discardUnconfirmed(): void {
    this.hasDiscarded = true;
    this.unconfirmed.clear();
    this.confirmed.clear();
  }

  override commit(): boolean {
    const post = this.player.DoRequest;
    const postBacklog: Post = (request, url, fields) => {
      const reply = post(request, url, this.withBacklog(fields), false);
      if (String(reply).startsWith('true')) this.confirm();
      return reply;
    };
    return this.withPost(postBacklog, () => super.commit());
  }

  /** Sends nothing. Each commit has carried the total time, and whatever is unconfirmed waits on the device. */
  override finish(): void {
    this.withPost(
      () => 'true\n0',
      () => super.finish(),
    );
  }

  /** The text of one of the activity's pages, or else false or an HTTP status. It blocks the page, as a commit does. */
  private fetchPage(page: string): unknown {
    const { player } = this;
    const [folder, query] = this.findAddress();
    const fields = `${query}&mode=browse&display=popup&preventskip=1`;
    return player.DoRequest(player.NewHttpReq(), `${folder}${page}.php`, fields, false);
  }

  /** The player names its folder, activity and attempt only in a commit, so this starts one and intercepts its request. */
  private findAddress(): [folder: string, query: URLSearchParams] {
    const intercept: Post = (_, url, fields) => {
      const query = new URLSearchParams(fields.replace(/&(cmi|adl)[^&]*/g, ''));
      this.address = [url.replace(/[^/]*$/, ''), query];
      this.withBacklog(fields);
      return false;
    };
    if (!this.address) this.withPost(intercept, () => super.commit());
    return this.address ?? ['', new URLSearchParams()];
  }

  private withPost<T>(post: Post, call: () => T): T {
    const { player } = this;
    const original = player.DoRequest;
    player.DoRequest = post;
    try {
      return call();
    } finally {
      player.DoRequest = original;
    }
  }

  private queue(field: string): void {
    const name = nameIn(field);
    const isStored = name.startsWith('cmi') && !this.unconfirmed.has(name) && this.confirmed.get(name) === field;
    if (!isStored) this.unconfirmed.set(name, field);
  }

  private withBacklog(fields: string): string {
    for (const field of fields.split('&')) if (!this.hasDiscarded || !field.startsWith('cmi')) this.queue(field);
    return [...this.unconfirmed.values()].join('&');
  }

  private confirm(): void {
    for (const [name, field] of this.unconfirmed) this.confirmed.set(name, field);
    this.unconfirmed.clear();
  }
}
