import { h, type VNode } from '@stencil/core';
import { questionAbout, type Question } from '../../engine/questions/question';
import { solved } from '../../ui/game/sums';
import type { AnalysisView } from './view';

/** A question to practise, with its answer. Where that is not the result, it is underlined. */
export function chip(view: AnalysisView, { fact, asked }: Question): VNode {
  return (
    <li part="chip">
      {fact.operator === 'bond' ? view.maths.write(fact) : solved(view, questionAbout(fact, asked), asked !== 'result')}
    </li>
  );
}
