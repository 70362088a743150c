// The map as one small picture: the grids in a row, over a dot for each topic. One path draws all marks of a state and operation.
import { h, type VNode } from '@stencil/core';
import { groupBy } from '../../engine/core/group-by';
import { factId, type Operator } from '../../engine/questions/facts';
import type { FactGrid } from '../../engine/reports/fact-grid';
import type { FactState, MapTopic } from '../../engine/reports/fact-map';
import type { AnyMap } from './map-source';
import { stateName, type MapView } from './view';

/** In the picture's own units: the side of a grid, the gap after it, and the height of its sign. */
const [SIDE, GAP, SIGN] = [60, 8, 18];
const WIDTH = 4 * SIDE + 3 * GAP;
const DOTS_IN_ROW = 23;
const DOT_STEP = WIDTH / DOTS_IN_ROW;

/** A mark, by its centre and the space that it has. */
interface Mark {
  readonly state: FactState;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly isRound?: boolean;
}

/** The shapes of each state, as shares of the space. A second cuts a hole in the first, so colour is not all that differs. */
const SHAPES: Readonly<Record<FactState, readonly number[]>> = {
  known: [0.86],
  fluent: [0.86],
  learning: [0.86, 0.42],
  slow: [0.86, 0.62],
  missed: [0.86, 0.3],
  right: [0.62],
  unasked: [0.42],
};

function outline({ state, x, y, size, isRound }: Mark): string {
  const shape = (share: number): string => {
    const [r, side] = [(size * share) / 2, size * share].map(length => length.toFixed(2));
    const start = `M${x.toFixed(2)} ${y.toFixed(2)}m-${r} `;
    return start + (isRound ? `0a1 1 0 0 0 ${side} 0a1 1 0 0 0-${side} 0z` : `-${r}h${side}v${side}h-${side}z`);
  };
  return SHAPES[state].map(shape).join('');
}

function squares({ states }: AnyMap, { cells }: FactGrid, left: number): Mark[] {
  const size = SIDE / Math.max(cells.length, cells[0].length);
  const top = SIDE - size * cells.length;
  return cells.flatMap((row, y) =>
    row.map((fact, x) => ({
      state: states.get(factId(fact)) ?? 'unasked',
      x: left + (x + 0.5) * size,
      y: top + (y + 0.5) * size,
      size,
    })),
  );
}

/** The dots fill one column after another, so that the path runs from left to right. */
function dots(topics: readonly MapTopic[], top: number, rows: number): Mark[] {
  return topics.map(({ state }, i) => ({
    state,
    x: (Math.floor(i / rows) + 0.5) * DOT_STEP,
    y: top + ((i % rows) + 0.5) * DOT_STEP,
    size: DOT_STEP,
    isRound: true,
  }));
}

function paths(marks: readonly Mark[], operator?: string): VNode[] {
  return [...groupBy(marks, ({ state }) => state)].map(([state, some]) => (
    <path
      part={`marks ${state}-marks`}
      class={`${state}-marks`}
      d={some.map(outline).join('')}
      data-operator={operator}
      key={`${state} ${operator}`}
    />
  ));
}

/** The picture, which has no numbers and nothing to focus. */
export function smallMap(view: MapView, map: AnyMap): VNode {
  const { text, number } = view.i18n;
  const { grids, topics, totals } = map;
  const lefts = grids.map((_, i) => i * (SIDE + GAP));
  const [top, rows] = [grids.length > 0 ? SIDE + SIGN : 0, Math.ceil(topics.length / DOTS_IN_ROW)];
  const width = Math.max(WIDTH, grids.length * (SIDE + GAP) - GAP);
  const label = totals ? `${stateName(view, 'known')}: ${number(totals.known)}` : text('mapTitle');
  return (
    <svg part="small-map" viewBox={`0 0 ${width} ${top + rows * DOT_STEP}`} role="img" aria-label={label}>
      {grids.map((grid, i) => [
        paths(squares(map, grid, lefts[i]), grid.operator),
        <text x={lefts[i] + SIDE / 2} y={SIDE + SIGN * 0.75}>
          {view.maths.signs[grid.operator as Operator]}
        </text>,
      ])}
      {paths(dots(topics, top, rows))}
    </svg>
  );
}
