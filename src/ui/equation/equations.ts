// One download, because all of these need the notation.
export { equationStrategy } from '../../engine/questions/notation/steps';
export { ANY_LIST } from '../../engine/settings/any-list';
export { EquationField } from './equation-field';
export { showAnswer, showQuestion } from './typeset';
