import { withAdaptivePlay } from '../../adaptive/adaptive-game';
import { choose } from '../../adaptive/chooser';
import { lastAsked } from '../../adaptive/cards';
import { recall } from '../../adaptive/recall';
import { isWithin } from '../../core/numbers';
import { randomAt } from '../../core/random';
import { bondFact, type Fact } from '../../questions/facts';
import { plainBondGame, puzzleAfter, type BondState } from './moves';
import { bondQuestion } from './picks';
import { puzzleSpan } from './rules';
import type { BondSettings } from './settings';

function allowedBy(settings: BondSettings): (fact: Fact) => boolean {
  return ({ operator, operands }) => operator === 'bond' && isWithin(operands[0], ...puzzleSpan(settings));
}

type BondGame = typeof plainBondGame;

/** Adds adaptive play to the moves of `<math-game>`. */
export function adaptiveBonds(game: BondGame): BondGame {
  return withAdaptivePlay<BondState, BondGame>(game, {
    questionOf: bondQuestion,
    openingDeck: setup => recall(setup, allowedBy(setup.settings)),
    openQuestion: state => state.puzzleNumber,
    ask(state, deck) {
      const { seed, settings, position } = state.session;
      const random = randomAt(seed, 'adaptive', position.index);
      const previous = lastAsked(deck)?.operands[0];
      const draw = (): Fact => bondFact(puzzleAfter(random, settings, previous));
      return { ...state, puzzleNumber: choose(deck, random, { allows: allowedBy(settings), draw }).operands[0] };
    },
  });
}
