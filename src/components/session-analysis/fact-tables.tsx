import { h, type VNode } from '@stencil/core';
import { recallSeconds, workIn } from '../../engine/questions/slow';
import { KNOWN_SHARE, stateOfCount } from '../../engine/questions/tally';
import { isChosen } from '../../engine/record/chosen';
import { slowRuleOf } from '../../engine/reports/analysis';
import type { FactGrid } from '../../engine/reports/fact-grid';
import { factGrid, type Shading } from '../../ui/fact-grid/fact-grid';
import { legend } from '../../ui/fact-grid/legend';
import type { Content } from '../../ui/frame/box';
import type { GameAnalysis } from './game-analysis';
import { nameOfState, type AnalysisView, type CountState, type Details } from './view';

function legendOf(view: AnalysisView, { sessions, slowAfter }: GameAnalysis, grids: readonly FactGrid[]): VNode {
  const { i18n } = view;
  const [grid] = grids;
  const recall = Math.min(...sessions.map(session => recallSeconds(slowRuleOf(session, slowAfter))));
  const n = grid?.operator === 'bond' ? recall * workIn(grid.cells[0][0]) : recall;
  const hasSlow = recall < Infinity;
  const isShown = {
    fluent: true,
    right: sessions.some(isChosen),
    slow: hasSlow,
    missed: true,
    unasked: grid?.operator === 'bond' || grids.some(({ axes }) => axes),
  };
  return legend(
    (Object.keys(isShown) as CountState[]).filter(state => isShown[state]),
    state => nameOfState(view, state),
    i18n.text(hasSlow ? 'legend' : 'legendMissed', { percent: i18n.percent(KNOWN_SHARE), n }),
  );
}

/** The topics, a table of facts for each operation played, and what their marks mean. */
export function factTables(view: AnalysisView, analysis: GameAnalysis, { topics, grids, inGrids }: Details): Content {
  const shading: Shading<CountState> = {
    stateOf: id => stateOfCount(inGrids.facts.get(id)),
    nameOf: state => nameOfState(view, state),
  };
  return (
    (topics || grids.length > 0) && (
      <div class="grids" key="grids">
        {topics}
        {grids.map(grid => factGrid(view, grid, shading))}
        {legendOf(view, analysis, grids)}
      </div>
    )
  );
}
