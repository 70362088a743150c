// The one table of facts, which the analysis and the map both draw.
import { h, type VNode } from '@stencil/core';
import { commutes, factId, isProblem, solve, type Fact, type Operator } from '../../engine/questions/facts';
import { questionAbout } from '../../engine/questions/question';
import type { FactGrid } from '../../engine/reports/fact-grid';
import type { FactState } from '../../engine/reports/fact-map';
import { MARKS } from '../../locales/fact-marks';
import { spoken, type Content } from '../frame/box';
import { scrollCue } from '../frame/scroll-cues';
import type { View } from '../frame/view';
import { show } from '../game/sums';

/** A view that has the name of each kind of grid. */
export type GridView = View<Fact['operator']>;

/** How the cells of a grid are filled in. */
export interface Shading<State extends FactState = FactState> {
  readonly stateOf: (id: string) => State;
  readonly nameOf: (state: State) => string;
  /** Whether a fact that was asked shows its number in place of a mark. */
  readonly hasNumbers?: boolean;
}

function cell<State extends FactState>(view: GridView, shading: Shading<State>, fact: Fact, labelled: boolean): VNode {
  const { i18n, maths } = view;
  const id = factId(fact);
  const state = shading.stateOf(id);
  const name = shading.nameOf(state);
  const { written, said } =
    fact.operator === 'equation'
      ? show(view, questionAbout(fact))
      : { written: maths.write(fact), said: maths.say(fact) };
  // The grid of an inverse holds the number to start from, and reads as "12, − 5, = 7".
  const total = shading.hasNumbers && state !== 'unasked' && isProblem(fact) && Math.max(solve(fact), fact.operands[0]);
  const mark = total ? i18n.number(total) : MARKS[state];
  const title = `${fact.operator === 'equation' ? said : written}: ${name}`;
  return (
    <td part={`fact ${state}`} class={state} data-fact={id} title={title}>
      <span aria-hidden="true">{labelled ? [written, ` ${MARKS[state]}`] : mark}</span>
      {spoken(`${said}: ${name}`)}
    </td>
  );
}

/** One operation's facts as a table, in a box that scrolls when they do not fit. It needs `fact-grid.css`. */
export function factGrid<State extends FactState>(
  view: GridView,
  grid: FactGrid,
  shading: Shading<State>,
  key: string = grid.operator,
): VNode {
  const { operator, axes, cells } = grid;
  const { text, number } = view.i18n;
  const sign = view.maths.signs[operator as Operator];
  // Subtraction and division are laid out by what is taken away or divided by, and by the answer.
  const [rowSign, columnSign] = commutes(operator) ? ['', ''] : [sign, '='];
  const heading = (scope: string, label: Content): VNode => (
    <th part="axis" scope={scope}>
      {label}
    </th>
  );
  return (
    <div
      class="scroll scrolls"
      role="group"
      tabindex={0}
      aria-label={text(operator)}
      data-operator={operator}
      key={key}
    >
      <table
        part="facts"
        class={{ facts: true, labelled: !axes, equations: operator === 'equation' }}
        style={{ '--_columns': String(cells[0].length + 1) }}
      >
        <caption part="subheading">{text(operator)}</caption>
        {axes && (
          <thead>
            <tr>
              <td part="axis">{sign}</td>
              {axes.columns.map(column => heading('col', [columnSign && <span>{columnSign}</span>, number(column)]))}
            </tr>
          </thead>
        )}
        <tbody>
          {cells.map((row, i) => (
            <tr>
              {axes && heading('row', rowSign + number(axes.rows[i]))}
              {row.map(fact => cell(view, shading, fact, !axes))}
            </tr>
          ))}
        </tbody>
      </table>
      {scrollCue('across')}
      {scrollCue('down')}
    </div>
  );
}
