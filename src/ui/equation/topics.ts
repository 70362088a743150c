// What `topics` needs. It is one download, because all of these need the notation.
export { withTopics } from '../../engine/games/topics';
export { mixOf } from '../../engine/topics/mix';
export { EquationField } from './equation-field';
export { showAnswer, showQuestion } from './typeset';
