// A new element needs an import, a line in `Classes` and a named type here, and an entry in the package's exports.
import type { MathBoard } from '../components/math-board/math-board';
import type { MathGame } from '../components/math-game/math-game';
import type { MathFactMap } from '../components/math-fact-map/math-fact-map';
import type { MathHandIn } from '../components/math-hand-in/math-hand-in';
import type { MathPractice } from '../components/math-practice/math-practice';
import type { MathQuestion } from '../components/math-question/math-question';
import type { MathQuiz } from '../components/math-quiz/math-quiz';
import type { MathWorksheet } from '../components/math-worksheet/math-worksheet';
import type { MathmaticRace } from '../components/mathmatic-race/mathmatic-race';
import type { MysteryNumber } from '../components/mystery-number/mystery-number';
import type { SessionAnalysis } from '../components/session-analysis/session-analysis';
import type { ElementOf } from './derive';

/** Each element's Stencil class, by tag. */
export default interface Classes {
  'math-board': MathBoard;
  'math-game': MathGame;
  'math-fact-map': MathFactMap;
  'math-hand-in': MathHandIn;
  'math-practice': MathPractice;
  'math-question': MathQuestion;
  'math-quiz': MathQuiz;
  'math-worksheet': MathWorksheet;
  'mathmatic-race': MathmaticRace;
  'mystery-number': MysteryNumber;
  'session-analysis': SessionAnalysis;
}

/** The element `<math-board>`. */
export type MathBoardElement = ElementOf<MathBoard>;
/** The element `<math-game>`. */
export type MathGameElement = ElementOf<MathGame>;
/** The element `<math-fact-map>`. */
export type MathFactMapElement = ElementOf<MathFactMap>;
/** The element `<math-hand-in>`. */
export type MathHandInElement = ElementOf<MathHandIn>;
/** The element `<math-practice>`. */
export type MathPracticeElement = ElementOf<MathPractice>;
/** The element `<math-question>`. */
export type MathQuestionElement = ElementOf<MathQuestion>;
/** The element `<math-quiz>`. */
export type MathQuizElement = ElementOf<MathQuiz>;
/** The element `<math-worksheet>`. */
export type MathWorksheetElement = ElementOf<MathWorksheet>;
/** The element `<mathmatic-race>`. */
export type MathmaticRaceElement = ElementOf<MathmaticRace>;
/** The element `<mystery-number>`. */
export type MysteryNumberElement = ElementOf<MysteryNumber>;
/** The element `<session-analysis>`. */
export type SessionAnalysisElement = ElementOf<SessionAnalysis>;
