import { factStrategy } from '../../questions/fact-strategy';
import type { Sum } from '../../questions/facts';
import type { Question } from '../../questions/question';
import type { Strategy } from '../../questions/strategy';
import { equationStrategy } from '../../questions/notation/steps';

/** The strategy that teaches a question. */
export function strategyFor({ fact, asked }: Question<Sum>): Strategy {
  return fact.operator === 'equation' ? equationStrategy(fact) : factStrategy({ fact, asked });
}
