// The whole of `<math-game>`, as the package exports it. The element puts the same parts together as they load.
import { withDrill } from '../../record/drill';
import { adaptiveBonds } from './adaptive';
import { bondDrill } from './drill';
import { plainBondGame, type BondState } from './moves';

/** `<math-game>`: pick two numbers that add up to the Puzzle Number. */
export const bondGame = withDrill<BondState, typeof plainBondGame>(adaptiveBonds(plainBondGame), bondDrill);
