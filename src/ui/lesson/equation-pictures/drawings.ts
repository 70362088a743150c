import type { EquationPicture } from '../../../engine/questions/equation-picture';
import type { enLessons } from '../../../locales/english/lessons';
import type { Drawings } from '../pictures/picture';
import { bars, share } from './bars';
import { counters, groups } from './counters';
import { cube } from './cube';
import { equalFractions, fractionSum, whole } from './fractions';
import { rounding, signed } from './lines';

/** How to draw each kind of picture that only an equation has. */
export const EQUATION_DRAWINGS: Required<Pick<Drawings<keyof typeof enLessons>, EquationPicture['kind']>> = {
  counters,
  groups,
  bars,
  share,
  fractionSum,
  equalFractions,
  whole,
  signed,
  rounding,
  cube,
};
