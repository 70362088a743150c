import { h, type VNode } from '@stencil/core';
import type { Undone } from '../../engine/games/mystery/chain';
import { describeStep } from '../../locales/steps';
import type { MysteryController } from './controller';

/** "3n + 4", or "20 − n". */
function algebraText({ words: { number } }: MysteryController['view'], { times, plus }: Undone['algebra']): string {
  const size = Math.abs(times);
  const term = size === 1 ? 'n' : `${number(size)}n`;
  if (times < 0) return `${number(plus)} − ${term}`;
  return plus === 0 ? term : `${term} ${plus < 0 ? '−' : '+'} ${number(Math.abs(plus))}`;
}

/** The steps undone one by one, from the result back to the number, with or without the algebra. */
export function working(view: MysteryController['view'], lines: readonly Undone[], withAlgebra: boolean): VNode {
  const { text, number } = view.words;
  return (
    <ol part="working" class="working" key="working">
      {lines.map(({ step, after, before, algebra }, i) => (
        <li part="undone" style={{ animationDelay: `${i * 70}ms` }}>
          <span>{text('undo', { step: describeStep(view.words, step) })} </span>
          {withAlgebra && (
            <i part="algebra" dir="ltr">
              {algebraText(view, algebra)} = {number(after)}{' '}
            </i>
          )}
          <b dir="ltr">
            {number(after)} → {number(before)}
          </b>
        </li>
      ))}
    </ol>
  );
}
