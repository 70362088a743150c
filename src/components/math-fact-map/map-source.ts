import { EMPTY_MEMORY, readMemory } from '../../engine/adaptive/memory';
import type { EngineError } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import { mapOfMemory, type PathMap } from '../../engine/practice/map';
import { mapOfRecords, readFactStates, type FactMap } from '../../engine/reports/fact-map';

/** Any map. That of a memory has more. */
export type AnyMap = FactMap & Partial<PathMap>;

/** A map, or why the property with a name gave none. */
export interface Source {
  readonly map?: AnyMap;
  readonly fault?: { readonly setting: string; readonly error: EngineError };
}

/** Whether a property holds anything. A framework may unset one with empty text. */
export const isSet = (value: unknown): boolean =>
  typeof value === 'string' ? !!value.trim() : (value ?? null) !== null;

/** The map of some records. */
export const fromRecords = (sessions: readonly Session[]): Source => ({ map: mapOfRecords(sessions) });

/** The map of `memory`, or else of `states`. With neither, the small picture still shows the empty path. */
export function fromData(memory: unknown, states: unknown, compact: boolean): Source {
  if (isSet(memory)) {
    const read = readMemory(memory);
    return read.ok ? { map: mapOfMemory(read.value) } : { fault: { setting: 'memory', error: read.error } };
  }
  if (!isSet(states)) return compact ? { map: mapOfMemory(EMPTY_MEMORY) } : {};
  const read = readFactStates(states);
  return read.ok ? { map: read.value } : { fault: { setting: 'states', error: read.error } };
}
