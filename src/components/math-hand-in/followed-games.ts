import { playerKey } from '../../engine/core/names';
import type { Session } from '../../engine/games/names';
import { scoreOf } from '../../engine/record/session';
import { readSetting } from '../../engine/settings/read-settings';
import { PLAYER } from '../../engine/settings/shared';
import { LiveSource } from '../../ui/records/live-source';

/** Collects the games that end in the element with the id in `for`, and gives those of whoever is playing now. */
export class FollowedGames {
  /** The current player's games, oldest first. */
  records: readonly Session[] = [];
  private readonly live: LiveSource;
  /** Every player's games, by id. */
  private readonly ended: Map<string, { readonly owner: string; readonly session: Session }> = new Map();
  private followedId?: string;

  constructor(
    private readonly element: { readonly host: HTMLElement; readonly for?: string },
    private readonly onChange: () => void,
  ) {
    this.live = new LiveSource(element, () => this.collect());
  }

  /** The id in `for`, or empty text. */
  get id(): string {
    return this.live.id;
  }

  /** Listens until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const root = this.element.host.getRootNode();
    let timer: ReturnType<typeof setTimeout>;
    // A game fires no event for a new player until they start. So it is asked again after anything that may have named one.
    const askSoon = (): void => {
      clearTimeout(timer);
      if (this.id && this.ended.size > 0) timer = setTimeout(() => void this.live.refresh());
    };
    for (const type of ['click', 'change', 'submit']) root.addEventListener(type, askSoon, { capture: true, signal });
    const observer = new MutationObserver(askSoon);
    observer.observe(root, { subtree: true, attributeFilter: ['player'] });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(timer);
    });
    this.syncId();
    this.live.connect(signal);
  }

  /** Call before drawing. When `for` has changed, it drops the other game's results. */
  syncId(): void {
    if (this.id !== this.followedId) {
      this.followedId = this.id;
      this.live.session = null;
      this.ended.clear();
      this.records = [];
    }
    this.live.syncId();
  }

  private collect(): void {
    const { session } = this.live;
    const named = playerKey(readSetting(PLAYER, (this.live.game as { player?: unknown } | null)?.player));
    const played = playerKey(session?.player);
    if (session && session.outcome !== 'playing' && scoreOf(session).answered > 0) {
      const owner = this.ended.get(session.id)?.owner ?? (played || named);
      this.ended.set(session.id, { owner, session });
    }
    const records = [...this.ended.values()].flatMap(each => (each.owner === (named || played) ? each.session : []));
    if (records.length === this.records.length && records.every((each, at) => each === this.records[at])) return;
    this.records = records;
    this.onChange();
  }
}
