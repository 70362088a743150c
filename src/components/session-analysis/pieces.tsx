// Small pieces that the analysis shows both by fact and by topic.
import { h, type VNode } from '@stencil/core';
import { questionAbout, type Question } from '../../engine/questions/question';
import type { Fluency } from '../../engine/questions/tally';
import { solved } from '../../ui/game/sums';
import type { AnalysisView } from './view';

/** The mark of each state, which tells it without colour. */
export const MARKS: Record<Fluency, string> = { fluent: '✓', slow: '~', missed: '✕', unasked: '' };

/** A state's mark, as it looks in the grid. */
export function swatch(fluency: Fluency): VNode {
  return (
    <span part={`swatch fact ${fluency}`} class={`swatch ${fluency}`} aria-hidden="true">
      {MARKS[fluency]}
    </span>
  );
}

/** A question to practise, with its answer. Where that is not the result, it is underlined. */
export function chip(view: AnalysisView, { fact, asked }: Question): VNode {
  return (
    <li part="chip">
      {fact.operator === 'bond' ? view.maths.write(fact) : solved(view, questionAbout(fact, asked), asked !== 'result')}
    </li>
  );
}
