import { h, type VNode } from '@stencil/core';
import { recallSeconds, workIn } from '../../engine/questions/slow';
import { fluencyOf, KNOWN_SHARE, type Fluency } from '../../engine/questions/tally';
import { slowRuleOf } from '../../engine/reports/analysis';
import type { FactGrid } from '../../engine/reports/fact-grid';
import { factGrid, type Shading } from '../../ui/fact-grid/fact-grid';
import { legend } from '../../ui/fact-grid/legend';
import type { Content } from '../../ui/frame/box';
import type { GameAnalysis } from './game-analysis';
import type { AnalysisView, Details } from './view';

function legendOf({ i18n }: AnalysisView, { sessions, slowAfter }: GameAnalysis, grids: readonly FactGrid[]): VNode {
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
  return legend(
    (Object.keys(isShown) as Fluency[]).filter(fluency => isShown[fluency]),
    i18n.text,
    i18n.text(hasSlow ? 'legend' : 'legendMissed', { percent: i18n.percent(KNOWN_SHARE), n }),
  );
}

/** The topics, a table of facts for each operation played, and what their marks mean. */
export function factTables(view: AnalysisView, analysis: GameAnalysis, { topics, grids, inGrids }: Details): Content {
  const shading: Shading<Fluency> = { stateOf: id => fluencyOf(inGrids.facts.get(id)), nameOf: view.i18n.text };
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
