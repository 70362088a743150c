import { msg } from '@lit/localize';
import { findResultCodes } from '../../../src/engine/codes/read-code';
import type { TitledSession } from '../../../src/engine/reports/title';
import { rootId } from '../../../src/storage/progress/join-results';
import { describeCodeError } from '../reading/read-codes';
import { watchCamera } from './camera';

/** What the camera saw last. */
export type Sighting =
  | { readonly kind: 'adding' }
  | { readonly kind: 'read'; readonly sessions: readonly TitledSession[]; readonly wasAlreadyAdded: boolean }
  | { readonly kind: 'parts'; readonly found: number; readonly count: number }
  | { readonly kind: 'unread'; readonly cause: string };

/** The state of a scan. */
export interface ScanState {
  readonly phase: 'starting' | 'scanning' | 'failed';
  /** Why it failed. */
  readonly fault?: string;
  /** The id of another camera to change to, whether this one works or not. */
  readonly nextCamera?: string;
  /** The ids of the games that were read, in the order that each was last shown. */
  readonly readIds: readonly string[];
  /** Null once it has been out of view for a moment, so that a tick is never taken for the next pupil's. */
  readonly sighting: Sighting | null;
}

const SIGHTING_MS = 2500;

/** One use of "Scan codes": it reads code after code, and joins those that come in parts. */
export class Scan {
  readonly video: HTMLVideoElement = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  state: ScanState = { phase: 'starting', readIds: [], sighting: null };
  private camera: AbortController = new AbortController();
  /** The texts seen of each code that is not whole yet, by its id. */
  private readonly parts: Map<string, Set<string>> = new Map();
  /** The codes that were read, by their id, and when each was last in view. */
  private readonly read: Map<string, { sighting: Sighting; seenAt: number }> = new Map();
  private clearTimer?: ReturnType<typeof setTimeout>;

  /** `onRead` adds a code's records, and returns whether the class had them already. */
  constructor(
    private readonly onRead: (sessions: readonly TitledSession[], codeId: string) => Promise<boolean>,
    private readonly onChange: () => void,
  ) {}

  /** Starts a camera, or starts it again. Without an id it takes the one that faces away. */
  start(deviceId?: string): void {
    this.stop();
    const { signal } = (this.camera = new AbortController());
    this.set({ phase: 'starting', nextCamera: undefined });
    const listener = {
      onNextCamera: (nextCamera?: string) => this.set({ nextCamera }),
      onStart: () => this.set({ phase: 'scanning' }),
      onCode: (text: string) => this.show(this.sightingOf(text)),
    };
    watchCamera(this.video, deviceId, listener, signal).catch(({ message }: Error) => {
      if (!signal.aborted) this.set({ phase: 'failed', fault: message });
    });
  }

  /** Turns the camera off. */
  stop(): void {
    this.camera.abort();
    clearTimeout(this.clearTimer);
  }

  private sightingOf(text: string): Sighting {
    const [seen] = findResultCodes(text);
    if (!seen) return { kind: 'unread', cause: msg('That is not a result code. Pupils get theirs with “Hand in”.') };
    const known = this.read.get(seen.id);
    // A code that stays in view keeps its tick. One that is shown again later is reported as already added.
    if (known && (known.sighting.kind === 'adding' || performance.now() - known.seenAt < SIGHTING_MS)) {
      known.seenAt = performance.now();
      return known.sighting;
    }
    const texts = (this.parts.get(seen.id) ?? new Set<string>()).add(text);
    this.parts.set(seen.id, texts);
    const [{ sessions, parts }] = findResultCodes([...texts].join(' '));
    if (parts) return { kind: 'parts', ...parts };
    if (!sessions.ok)
      return { kind: 'unread', cause: `${msg('That code cannot be read.')} ${describeCodeError(sessions.error)}` };
    const adding = { kind: 'adding' } as const;
    this.read.set(seen.id, { sighting: adding, seenAt: performance.now() });
    void this.onRead(sessions.value, seen.id).then(wasAlreadyAdded => {
      const sighting = { kind: 'read', sessions: sessions.value, wasAlreadyAdded } as const;
      this.read.set(seen.id, { sighting, seenAt: performance.now() });
      const ids = new Set(sessions.value.map(({ id }) => rootId(id)));
      this.state = { ...this.state, readIds: [...this.state.readIds.filter(id => !ids.has(id)), ...ids] };
      this.show(sighting);
    });
    return adding;
  }

  private show(sighting: Sighting): void {
    clearTimeout(this.clearTimer);
    this.clearTimer = setTimeout(() => this.set({ sighting: null }), SIGHTING_MS);
    const before = this.state.sighting;
    const isSame = sighting.kind === 'read' ? sighting === before : JSON.stringify(sighting) === JSON.stringify(before);
    if (!isSame) this.set({ sighting });
  }

  private set(change: Partial<ScanState>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}
