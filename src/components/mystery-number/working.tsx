import { h, type VNode } from '@stencil/core';
import { applySteps, type Undone } from '../../engine/games/mystery/chain';
import type { Step } from '../../engine/games/mystery/operations';
import type { enMystery } from '../../locales/english/mystery';
import type { enWorking } from '../../locales/english/mystery-working';
import { describeStep } from '../../locales/steps';
import { MATHS, type Content } from '../../ui/frame/box';
import type { View } from '../../ui/frame/view';

/** The trick's view, with the texts of the working. */
export type WorkingView = View<keyof typeof enMystery | keyof typeof enWorking>;

/** "3n + 4", or "20 − n". */
function algebraText({ i18n: { number } }: WorkingView, { times, plus }: Undone['algebra']): string {
  const size = Math.abs(times);
  const term = size === 1 ? 'n' : `${number(size)}n`;
  if (times < 0) return `${number(plus)} − ${term}`;
  return plus === 0 ? term : `${term} ${plus < 0 ? '−' : '+'} ${number(Math.abs(plus))}`;
}

interface Line {
  readonly part: string;
  /** Its place in the list, from 0. */
  readonly index: number;
  readonly label: string;
}

function line({ i18n }: WorkingView, { part, index, label }: Line, from: number, to: number, algebra?: Content): VNode {
  return (
    <li part={part} style={{ animationDelay: `calc(var(--_motion) * ${index / 4})` }}>
      <span>{label} </span>
      {algebra}
      <b {...MATHS}>
        {i18n.number(from)} → {i18n.number(to)}
      </b>
    </li>
  );
}

function working(lines: readonly VNode[], withAlgebra: boolean = false): VNode {
  return (
    <ol part="working" class={{ working: true, algebra: withAlgebra }} key="working">
      {lines}
    </ol>
  );
}

/** The steps undone one by one, from the result back to the number, with or without the algebra. */
export function workedBack(view: WorkingView, undone: readonly Undone[], withAlgebra: boolean): VNode {
  const { text, number } = view.i18n;
  const lines = undone.map(({ step, after, before, algebra }, index) => {
    const equation = withAlgebra && (
      <i part="algebra" {...MATHS}>
        {algebraText(view, algebra)} = {number(after)}{' '}
      </i>
    );
    return line(
      view,
      { part: 'undone', index, label: text('undo', { step: describeStep(view.i18n, step) }) },
      after,
      before,
      equation,
    );
  });
  return working(lines, withAlgebra);
}

/** The steps done one by one, from the player's own number to where they lead. */
export function workedForwards(view: WorkingView, steps: readonly Step[], number: number): VNode {
  const after = (count: number): number => applySteps(steps.slice(0, count), number);
  return working(
    steps.map((step, index) =>
      line(view, { part: 'worked', index, label: describeStep(view.i18n, step) }, after(index), after(index + 1)),
    ),
  );
}
