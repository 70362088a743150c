import { limitMs } from '../../engine/games/quiz/moves';
import { WARM_UP } from '../../engine/games/quiz/questions';
import type { QuizSettings } from '../../engine/games/quiz/settings';
import type { QuizView } from './controller';

/** What a player should know before they start. */
export function notesOn({ i18n: { text } }: QuizView, rules: QuizSettings): (string | false)[] {
  const ms = limitMs(rules);
  return [
    ms !== null && text('quizSeconds', { n: ms / 1000 }),
    rules.preset ? text('quizWarmUp', { n: WARM_UP.length }) : rules.feedback === 'end' && text('helpEnd'),
  ];
}
