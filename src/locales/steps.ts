import type { OperationName, Step } from '../engine/games/mystery/operations';
import type { Translator } from './translator';

/** A step of `<mystery-number>` in words: "Add 4". */
export function describeStep({ text }: Translator<`step-${OperationName}`>, { operation, amount }: Step): string {
  return text(`step-${operation}`, { n: amount });
}
