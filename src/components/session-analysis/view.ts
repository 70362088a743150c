import type { VNode } from '@stencil/core';
import type { Fluency, Tally } from '../../engine/questions/tally';
import type { FactGrid } from '../../engine/reports/fact-grid';
import type { enAnalysis } from '../../locales/english/analysis';
import type { enLabels } from '../../locales/english/labels';
import type { enRevealed } from '../../locales/english/revealed';
import type { View } from '../../ui/frame/view';

/** The key of a text that only the analysis has. */
export type AnalysisKey = keyof typeof enAnalysis | keyof typeof enLabels | keyof typeof enRevealed;

/** A view that has those texts. */
export type AnalysisView = View<AnalysisKey>;

/** How a fact or a topic went. */
export type CountState = Fluency | 'right';

/** What such a state is called. */
export function nameOfState({ i18n }: AnalysisView, state: CountState): string {
  return i18n.text(state === 'right' ? 'chosenOnce' : state);
}

/** What the analysis shows of single facts and topics. */
export interface Details {
  readonly grids: readonly FactGrid[];
  /** The answers that the grids' cells show. */
  readonly inGrids: Tally;
  /** The answers whose misses the summary lists. A topic's line lists its own. */
  readonly inSummary: Tally;
  /** The list of topics, if there is one. */
  readonly topics: VNode | false;
  /** The chips of "Practise next". */
  readonly toPractise: readonly VNode[];
}
