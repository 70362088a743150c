/** Shared by every copy of this file, since `attachInternals` throws at its second call. */
const INTERNALS = Symbol.for('math-game-elements.internals');

/** An element's `ElementInternals`, where the browser has them. */
export function internalsOf(host: HTMLElement & { [INTERNALS]?: ElementInternals }): ElementInternals | undefined {
  // eslint-disable-next-line kit/compatible -- It is called only where it exists.
  return (host[INTERNALS] ??= host.attachInternals?.());
}
