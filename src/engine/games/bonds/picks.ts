import { bondFact } from '../../questions/facts';
import { questionAbout, type Question } from '../../questions/question';
import type { SumAttempt } from '../../record/sum-attempt';

/** The question that a pair of picks replied to. Its fact is the Puzzle Number, not the two picks. */
export function bondQuestion({ expected }: SumAttempt): Question {
  return questionAbout(bondFact(expected));
}

/** Marks a pair of picks against the Puzzle Number. */
export function markPicks(expected: number, operands: readonly [number, number], ms: number): SumAttempt {
  const given = operands[0] + operands[1];
  return { operator: 'add', operands, expected, given, correct: given === expected, ms };
}
