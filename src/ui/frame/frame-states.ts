import { internalsOf } from '../../browser/internals';

/** Sets some states, which are separated by spaces, as the host's `:state()`. Gives the frame's `part` with them. */
export function framePart(host: HTMLElement, states: string): string {
  try {
    // eslint-disable-next-line kit/compatible -- The error of a browser that lacks this is caught.
    const set = internalsOf(host)?.states as Set<string>;
    set.clear();
    for (const state of states.split(' ')) if (state) set.add(state);
  } catch {
    // A browser without `:state()` has only the part.
  }
  return `frame ${states}`.trim();
}
