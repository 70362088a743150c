// Made-up games on topics, for the analysis and the class report.
import { answerText, answerTo, quizGame, raceGame } from '../../src/engine';
import { typedQuestion } from '../../src/engine/questions/question';
import { begin, toQuestion, toQuizQuestion } from './records';

function reply(question, mark) {
  const right = answerText(question);
  if (mark !== '-') return right;
  return right.includes('r') ? `1${right}` : `${Math.round(answerTo(question)) + 2}`;
}

const markAt = (marks, question, n) => (typeof marks === 'string' ? marks[n % marks.length] : marks(question, n));
const msFor = mark => (mark === '~' ? 40_000 : 3000);

/** A quiz played to its end. `marks` gives `+`, `~` or `-` for each question and its index, or is a pattern that repeats. */
export function topicQuiz(settings, marks) {
  let state = toQuizQuestion(begin(quizGame, settings));
  for (let n = 0; state.phase !== 'over'; n++) {
    const mark = markAt(marks, state.question, n);
    const move = { type: 'answer', given: reply(state.question, mark) };
    state = toQuizQuestion(quizGame.move(state, move, state.at + msFor(mark)));
  }
  return state.session;
}

/** An untimed race, played to its target in the same way. */
export function topicRace(settings, marks) {
  let state = toQuestion(begin(raceGame, { roundSeconds: 'off', ...settings }));
  for (let n = 0; state.phase !== 'over'; n++) {
    const question = typedQuestion(state.drawn.problem);
    const mark = markAt(marks, question, n);
    state = toQuestion(raceGame.move(state, { type: 'answer', given: reply(question, mark) }, state.at + msFor(mark)));
  }
  return state.session;
}

const NAMES = `Ada Amir Ben Chloé Dev Eli Farah Grace Hugo Isla Jan Kofi Leo Mei Noor Olu Priya Quinn Rosa Sam Tariq Uma
  Vik Wen Zoë`.split(/\s+/);

/** A quiz of 20 for each pupil, on each of some `topics` in turn, a week apart. Some kinds of question are harder for each pupil. */
export function topicClass(weeks, pupils = NAMES.length) {
  return weeks.flatMap((topics, week) =>
    NAMES.slice(0, pupils).map((player, pupil) => {
      const startedAt = new Date(Date.UTC(2026, 2, 2 + 7 * week, 9, pupil)).toISOString();
      const marks = ({ fact }, n) => {
        const isHard = (fact.operator.length + pupil) % 3 === 0;
        return (n * 7 + pupil * 3 + week) % (isHard ? 2 + (pupil % 3) : 9 + pupil) === 0 ? '-' : '+';
      };
      return topicQuiz({ id: `${player}-${week}`, seed: `week-${week}`, player, topics, startedAt }, marks);
    }),
  );
}
