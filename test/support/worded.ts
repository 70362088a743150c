// Quizzes with questions in an author's own words.
import { quizGame } from '../../src/engine';
import { readOwnQuestion } from '../../src/engine/questions/notation/read-own-question';
import { writeList } from '../../src/engine/questions/question-text';
import { begin, toQuizQuestion } from './records';

/** Five word problems. Each has its words, its right answer and a wrong one. */
export const WORD_PROBLEMS = [
  ['A box holds 6 eggs. How many are in 4 boxes?', '24', '10'],
  ['Sam shares 57 cards among 8 friends. How many each?', '7 r 1', '7 r 2'],
  ['It is 3 °C and gets 8 degrees colder. What is it now?', '−5', '5'],
  ['Mia eats 1/5 of a cake, and Léo 2/5. How much is gone?', '3/5', '3/10'],
  ['A pen costs £0.35. What do two cost, in pounds?', '0.7', '0.07'],
];

/** Words that a store, a page or a spreadsheet could take for something else, with a sum among them. */
export const AWKWARD_WORDS = [
  ['في الصندوق 6 بيضات. كم بيضة في 4 صناديق؟', '24', '10'],
  [
    '1はこに たまごが 6こ 入っています。4はこでは、たまごは ぜんぶで 何こに なりますか。しきも かんがえましょう',
    '24',
    '46',
  ],
  ['🍎🍎🍎 + 🍎🍎: how many 👩‍🌾?', '5', '6'],
  ['4 × 6', '24', '26'],
  ['Is <b>x</b> "big", or; 50% of_it @2@ %2C ~ \\?', '1 1/4', '4/6'],
  ['=SUM(A1:A3) gives what?', '6', '−6'],
];

/** The question of a line. */
export const questionOf = ([ask, answer]) => readOwnQuestion({ ask, answer, unit: '', words: '' }, 'en').value;

/** The setting `facts` for some lines. */
export const factsOf = lines => writeList(lines.map(questionOf));

/** A quiz of some lines in their order, after one answer for each mark: `+` right, `-` wrong, `_` blank. */
export function wordedQuizOf(player, marks, { lines = WORD_PROBLEMS, ms = 3000, ...settings } = {}) {
  const start = begin(quizGame, { id: `${player}-words`, player, facts: factsOf(lines), order: 'listed', ...settings });
  const answer = (before, mark, i) => {
    const state = toQuizQuestion(before);
    const move = mark === '_' ? { type: 'pass' } : { type: 'answer', given: lines[i][mark === '+' ? 1 : 2] };
    return quizGame.move(state, move, state.at + ms);
  };
  return [...marks].reduce(answer, start).session;
}
