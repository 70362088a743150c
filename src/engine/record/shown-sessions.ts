// Which records an analysis shows.
import type { BaseSession } from './session';

/** Whether a running game must show no mark or count yet, because its `feedback` comes at the end. */
export function hidesMarks({ settings, outcome }: BaseSession): boolean {
  return outcome === 'playing' && (settings as { feedback?: unknown }).feedback === 'end';
}

/** One record for each `id`: the one with the highest revision, in order of first appearance. */
export function latestSessions<S extends BaseSession>(sessions: Iterable<S>): S[] {
  const byId = new Map<string, S>();
  for (const session of sessions) {
    if (session.revision > (byId.get(session.id)?.revision ?? -1)) byId.set(session.id, session);
  }
  return [...byId.values()];
}
