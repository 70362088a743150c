import { guard } from 'lit/directives/guard.js';
import { html, type TemplateResult } from 'lit/html.js';
import { factId } from '../../../src/engine/questions/facts';
import type { FactGrid } from '../../../src/engine/reports/fact-grid';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { stateOf, type FactCounts } from '../report/fact-counts';
import { STATE_NAMES } from './marks';

/** The name of a grid's operation. */
export const gridName = ({ operator }: FactGrid): string => teacherI18n.text(operator);

/** Whether a grid is drawn as a table. The facts of any other are tiles. */
export const isTable = ({ operator, axes }: FactGrid): boolean => axes !== null || operator === 'bond';

/** One operation's facts in a `<math-fact-map>`. Its states are given as text, so it is drawn again only when one changes. */
export function factMap({ operator, axes, cells }: FactGrid, factCounts: FactCounts, caption: string): TemplateResult {
  const states = Object.fromEntries(cells.flat().map(fact => [factId(fact), stateOf(factCounts.get(factId(fact)))]));
  const strings = (): object => ({ [operator]: caption, mapRight: STATE_NAMES.right, unasked: STATE_NAMES.unasked });
  const columns = axes ? axes.columns.length + 1 : 2 * cells[0].length;
  return html`<math-fact-map size="auto" style="--columns: ${columns}" .states=${JSON.stringify(states)} .strings=${guard([operator, caption], strings)}></math-fact-map>`;
}
