// What `<math-quiz>` loads for its dialogs.
import { limitMs } from '../../engine/games/quiz/moves';
import type { QuizSettings } from '../../engine/games/quiz/settings';
import { enDialogs } from '../../locales/english/dialogs';
import type { QuizView } from './controller';
import { notesOn } from './notes';

export { instructions, options } from '../../ui/dialogs/dialog-contents';
export { firstCue } from '../../ui/frame/scroll-cues';

/** The lines of "How to play" for some rules. */
export function explain(view: QuizView, rules: QuizSettings): (string | false)[] {
  const { text } = view.extend(enDialogs).i18n;
  return [
    text('helpPoints'),
    ...notesOn(view, rules),
    limitMs(rules) !== null && rules.answers === 'type' && text('helpTimeout'),
    rules.preset !== null && rules.feedback === 'end' && text('helpEnd'),
  ];
}
