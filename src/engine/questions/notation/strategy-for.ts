import { factStrategy } from '../fact-strategy';
import type { Sum } from '../facts';
import type { Question } from '../question';
import type { Strategy } from '../strategy';
import { equationStrategy } from './steps';

/** The strategy that teaches a question. */
export function strategyFor({ fact, asked }: Question<Sum>): Strategy {
  return fact.operator === 'equation' ? equationStrategy(fact) : factStrategy({ fact, asked });
}
