import type { Setup } from '../engine/record/game';

/** Random hexadecimal text. `crypto.randomUUID` is missing on pages served over plain HTTP. */
export function randomText(bytes: number): string {
  return [...crypto.getRandomValues(new Uint8Array(bytes))].map(byte => byte.toString(16).padStart(2, '0')).join('');
}

/** The id and start time for a new record. */
export function newIdAndStart(): Pick<Setup<unknown>, 'id' | 'startedAt'> {
  return { id: randomText(12), startedAt: new Date().toISOString() };
}
