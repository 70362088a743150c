import { h, type VNode } from '@stencil/core';
import { commutes, factId, type Fact, type Operator } from '../../engine/questions/facts';
import { fluencyOf, KNOWN_SHARE, type Fluency, type Tally } from '../../engine/questions/tally';
import { questionAbout } from '../../engine/questions/question';
import { recallSeconds, workIn } from '../../engine/questions/slow';
import type { FactGrid } from '../../engine/reports/fact-grid';
import { slowRuleOf } from '../../engine/reports/analysis';
import { spoken, type Content } from '../../ui/frame/box';
import { scrollCue } from '../../ui/frame/scroll-cues';
import { show } from '../../ui/game/sums';
import type { GameAnalysis } from './game-analysis';
import { MARKS, swatch } from './pieces';
import type { AnalysisView, Details } from './view';

function cell(view: AnalysisView, tally: Tally, fact: Fact, labelled: boolean): VNode {
  const { i18n, maths } = view;
  const fluency = fluencyOf(tally.facts.get(factId(fact)));
  const { written, said } =
    fact.operator === 'equation'
      ? show(view, questionAbout(fact))
      : { written: maths.write(fact), said: maths.say(fact) };
  const title = `${fact.operator === 'equation' ? said : written}: ${i18n.text(fluency)}`;
  return (
    <td part={`fact ${fluency}`} class={fluency} data-fact={factId(fact)} title={title}>
      <span aria-hidden="true">{labelled ? [written, ` ${MARKS[fluency]}`] : MARKS[fluency]}</span>
      {spoken(`${said}: ${i18n.text(fluency)}`)}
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

function legend({ i18n }: AnalysisView, { sessions, slowAfter }: GameAnalysis, grids: readonly FactGrid[]): VNode {
  const [grid] = grids;
  const recall = Math.min(...sessions.map(session => recallSeconds(slowRuleOf(session, slowAfter))));
  const n = grid?.operator === 'bond' ? recall * workIn(grid.cells[0][0]) : recall;
  const hasSlow = recall < Infinity;
  const isShown = {
    fluent: true,
    slow: hasSlow,
    missed: true,
    unasked: grid?.operator === 'bond' || grids.some(({ axes }) => axes),
  };
  const marks = (Object.keys(MARKS) as Fluency[]).filter(fluency => isShown[fluency]);
  return (
    <div part="legend" class="legend" key="legend">
      {marks.map(fluency => (
        <span>
          {swatch(fluency)}
          {i18n.text(fluency)}
        </span>
      ))}
      <p>{i18n.text(hasSlow ? 'legend' : 'legendMissed', { percent: i18n.percent(KNOWN_SHARE), n })}</p>
    </div>
  );
}

/** The topics, a table of facts for each operation played, and what their marks mean. */
export function factTables(view: AnalysisView, analysis: GameAnalysis, { topics, grids, inGrids }: Details): Content {
  return (
    (topics || grids.length > 0) && (
      <div class="grids" key="grids">
        {topics}
        {grids.map(grid => table(view, inGrids, grid))}
        {legend(view, analysis, grids)}
      </div>
    )
  );
}
