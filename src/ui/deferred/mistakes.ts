// Reports mistakes to a page's author. The code and texts for that load on demand.
import type { EngineError } from '../../engine/core/result';
import { watchAttributes } from '../frame/host';
import type { View } from '../frame/view';
import { DEFERRED } from './feature';

/** Warns of a game's misspelt attributes, now and whenever the page sets one, until `signal` aborts. */
export function warnOfMisspellings(host: HTMLElement, signal: AbortSignal): void {
  const { observedAttributes } = host.constructor as { observedAttributes?: string[] };
  const mayBeMisspelt = (name: string): boolean =>
    !(name in host || observedAttributes?.includes(name) || /^(class$|data-|aria-)/.test(name));
  const check = (names: string[]): void => {
    if (!names.some(mayBeMisspelt)) return;
    DEFERRED.whenLoaded(({ checkAttributes }) => checkAttributes(host.localName, names));
    void DEFERRED.load();
  };
  watchAttributes(host, check, signal);
}

/** Rejects with an `Error` for a page's script: a sentence as its message, and the engine's data as its cause. */
export async function rejectWith(view: View, cause: EngineError): Promise<never> {
  if (!DEFERRED.module) await DEFERRED.loadOrTimeOut();
  throw new Error(DEFERRED.module?.errorText(view, cause) ?? JSON.stringify(cause), { cause });
}
