import { h, type VNode } from '@stencil/core';
import type { FactState } from '../../engine/reports/fact-map';
import { MARKS } from '../../locales/fact-marks';
import type { Content } from '../frame/box';

/** A state's mark, as it looks in a grid. */
export function swatch(state: FactState): VNode {
  return (
    <span part={`swatch fact ${state}`} class={`swatch ${state}`} aria-hidden="true">
      {MARKS[state]}
    </span>
  );
}

/** What the marks of some states mean, with a note under them. */
export function legend<State extends FactState>(
  states: readonly State[],
  labelOf: (state: State) => Content,
  note?: string,
): VNode {
  return (
    <div part="legend" class="legend" key="legend">
      {states.map(state => (
        <span>
          {swatch(state)}
          {labelOf(state)}
        </span>
      ))}
      {note && <p>{note}</p>}
    </div>
  );
}
