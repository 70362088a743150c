// Plays topics in the engine, where an answer can be any text.
import { answerText, questionText, quizGame, raceGame } from '../../src/engine';
import { typedQuestion } from '../../src/engine/questions/question';
import { toQuestion, toQuizQuestion } from './records';

/** The open question of a quiz or a race. */
export const openQuestion = state => state.question ?? typedQuestion(state.drawn.problem);

/** Gives `count` answers, each right where `knows` says so. */
export function answering(from, count, knows = () => true, ms = 1500) {
  const [game, toNext] = from.drawn ? [raceGame, toQuestion] : [quizGame, toQuizQuestion];
  let state = from;
  for (let i = 0; i < count; i++) {
    state = toNext(state);
    const question = openQuestion(state);
    const move = knows(question) ? { type: 'answer', given: answerText(question) } : { type: 'pass' };
    state = game.move(state, move, state.at + ms);
  }
  return state;
}

/** The questions that a record has answers to, in the plain form. */
export const askedIn = ({ attempts }) => attempts.map(attempt => questionText(typedQuestion(attempt)));
