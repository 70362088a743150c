import { h, type VNode } from '@stencil/core';
import { commutes, factId, type Fact, type Operator } from '../../engine/questions/facts';
import { fluencyOf, KNOWN_SHARE, slowMs, type Fluency, type Tally } from '../../engine/questions/tally';
import type { FactGrid } from '../../engine/reports/fact-grid';
import { spoken, type Content } from '../../ui/frame/box';
import { scrollCue } from '../../ui/frame/scroll-cues';
import type { GameAnalysis } from './game-analysis';
import type { AnalysisView } from './view';

const MARKS: Record<Fluency, string> = { fluent: '✓', slow: '~', missed: '✕', unasked: '' };

function cell({ i18n, maths }: AnalysisView, tally: Tally, fact: Fact, labelled: boolean): VNode {
  const fluency = fluencyOf(tally.facts.get(factId(fact)));
  const written = maths.write(fact);
  return (
    <td part={`fact ${fluency}`} class={fluency} data-fact={factId(fact)} title={`${written}: ${i18n.text(fluency)}`}>
      <span aria-hidden="true">{labelled ? `${written} ${MARKS[fluency]}` : MARKS[fluency]}</span>
      {spoken(`${maths.say(fact)}: ${i18n.text(fluency)}`)}
    </td>
  );
}

function table(view: AnalysisView, tally: Tally, { operator, axes, cells }: FactGrid): VNode {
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
    <div class="scroll scrolls" role="group" tabindex={0} aria-label={text(operator)} key={operator}>
      <table
        part="facts"
        class={{ facts: true, labelled: !axes }}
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
              {row.map(fact => cell(view, tally, fact, !axes))}
            </tr>
          ))}
        </tbody>
      </table>
      {scrollCue('across')}
      {scrollCue('down')}
    </div>
  );
}

function legend({ i18n }: AnalysisView, grid: FactGrid): VNode {
  return (
    <div part="legend" class="legend" key="legend">
      {(Object.keys(MARKS) as Fluency[]).map(fluency => (
        <span>
          <span part={`swatch fact ${fluency}`} class={`swatch ${fluency}`} aria-hidden="true">
            {MARKS[fluency]}
          </span>
          {i18n.text(fluency)}
        </span>
      ))}
      <p>{i18n.text('legend', { percent: i18n.percent(KNOWN_SHARE), n: slowMs(grid) / 1000 })}</p>
    </div>
  );
}

/** A table of facts for each operation played, and what its marks mean. */
export function factTables(view: AnalysisView, { tally }: GameAnalysis, grids: readonly FactGrid[]): Content {
  return (
    grids.length > 0 && (
      <div class="grids" key="grids">
        {grids.map(grid => table(view, tally, grid))}
        {legend(view, grids[0])}
      </div>
    )
  );
}
