export { showAnswer, showQuestion } from './typeset';
