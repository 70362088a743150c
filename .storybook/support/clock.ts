let skipped = 0;

/** Moves a held clock on. */
export function skip(ms: number): void {
  skipped += ms;
}

/**
 * Holds the games' clock, so that a timed screen stays on show however long the story takes.
 * It runs again at a visitor's first press or key. Use it as a story's `beforeEach`.
 */
export function holdClock(): () => void {
  const realNow = performance.now.bind(performance);
  const heldAt = Math.ceil(realNow());
  const listening = new AbortController();
  let releasedAt: number | undefined;
  const release = (event: Event) => event.isTrusted && (releasedAt ??= realNow());
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, release, { capture: true, signal: listening.signal });
  skipped = 0;
  performance.now = () => heldAt + skipped + (releasedAt === undefined ? 0 : realNow() - releasedAt);
  return () => {
    listening.abort();
    Reflect.deleteProperty(performance, 'now');
  };
}
