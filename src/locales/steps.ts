import type { OperationName, Step } from '../engine/games/mystery/operations';
import type { Words } from './words';

/** A step of `<mystery-number>` in words: "Add 4". */
export function describeStep({ text }: Words<`step-${OperationName}`>, { operation, amount }: Step): string {
  return text(`step-${operation}`, { n: amount });
}
