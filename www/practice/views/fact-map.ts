// The map of facts: a grid for each operation, which fills as facts become known.
import { html, svg, type TemplateResult } from 'lit/html.js';
import { commutes, OPERATORS, solve, type Operator } from '../../../src/engine/questions/facts';
import type { Memory } from '../../../src/engine/record/memory-format';
import type { PracticeTranslator } from '../page/translator';
import { countOf, stateOf, type FactState } from '../path/knowledge';
import { MULTIPLIERS, pathFact, TABLES, TERMS } from '../path/topics';
import { visuallyHidden } from './common';

const STATE_NAMES = { known: 'dailyKnown', learning: 'dailyLearning', unasked: 'unasked' } as const;
const STATES = Object.keys(STATE_NAMES) as FactState[];

const axesOf = (operator: Operator): [rows: number[], columns: number[]] =>
  operator === 'add' || operator === 'subtract' ? [TERMS, TERMS] : [TABLES, MULTIPLIERS];

function smallGrid(memory: Memory, operator: Operator): TemplateResult {
  const [rows, columns] = axesOf(operator);
  const squares = (state: FactState): string =>
    rows
      .flatMap((row, y) =>
        columns.map((column, x) =>
          stateOf(memory, pathFact(operator, row, column)) === state ? `M${x} ${y}h.82v.82h-.82z` : '',
        ),
      )
      .join('');
  return html`
    <svg viewBox="0 0 ${columns.length - 0.18} ${rows.length - 0.18}" preserveAspectRatio="none">
      ${STATES.map(state => svg`<path class=${state} d=${squares(state)} />`)}
    </svg>
  `;
}

/** The four grids as one small picture. */
export function smallMap({ maths }: PracticeTranslator, memory: Memory): TemplateResult {
  const grid = (operator: Operator): TemplateResult =>
    html`<span>${smallGrid(memory, operator)}${maths.signs[operator]}</span>`;
  return html`<span class="small-map" dir="ltr" aria-hidden="true">${OPERATORS.map(grid)}</span>`;
}

function grid(i18n: PracticeTranslator, memory: Memory, operator: Operator): TemplateResult {
  const { text, number, maths } = i18n;
  const [rows, columns] = axesOf(operator);
  // The grid of an inverse holds the number to start from, and reads as "12, − 5, = 7".
  const [sign, beforeRow, beforeColumn] = commutes(operator)
    ? [maths.signs[operator], '', '']
    : ['', maths.signs[operator], '='];
  const cell = (row: number, column: number): TemplateResult => {
    const fact = pathFact(operator, row, column);
    const { problem } = fact;
    const state = stateOf(memory, fact);
    const total = number(Math.max(solve(problem), problem.operands[0]));
    return html`
      <td class=${state} title=${maths.writeSolved(problem)}>
        <span aria-hidden="true">${state === 'unasked' ? '' : total}</span>${visuallyHidden(`${maths.say(problem)}: ${text(STATE_NAMES[state])}`)}
      </td>
    `;
  };
  return html`
    <section>
      <h2 id=${operator}>${text(operator)}</h2>
      <table dir="ltr" aria-labelledby=${operator}>
        <tr><td class="sign">${sign}</td>${columns.map(column => html`<th scope="col">${beforeColumn}${number(column)}</th>`)}</tr>
        ${rows.map(row => html`<tr><th scope="row">${beforeRow}${number(row)}</th>${columns.map(column => cell(row, column))}</tr>`)}
      </table>
    </section>
  `;
}

/** The four grids with their numbers, under a key. */
export function fullMap(i18n: PracticeTranslator, memory: Memory): TemplateResult {
  const key = (state: FactState): TemplateResult =>
    html`<li><span class=${state}></span>${i18n.text(STATE_NAMES[state])} <b>${i18n.number(countOf(memory, state))}</b></li>`;
  return html`
    <ul class="key">${STATES.map(key)}</ul>
    <div class="grids">${OPERATORS.map(operator => grid(i18n, memory, operator))}</div>
  `;
}
