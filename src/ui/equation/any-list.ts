// What a teacher's own list needs. It is one download, because all of these need the notation.
export { ANY_LIST } from '../../engine/settings/any-list';
export { EquationField } from './equation-field';
export { showAnswer, showQuestion } from './typeset';
