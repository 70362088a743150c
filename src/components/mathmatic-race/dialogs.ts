// What `<mathmatic-race>` loads for its dialogs.
import { isForOwnBest } from '../../engine/games/race/own-best';
import { roundMs } from '../../engine/games/race/rules';
import type { RaceSettings } from '../../engine/games/race/settings';
import { enDialogs } from '../../locales/english/dialogs';
import type { RaceView } from './controller';

export { instructions, options } from '../../ui/dialogs/dialog-contents';
export { firstCue } from '../../ui/frame/scroll-cues';

/** The lines of "How to play" for some rules. */
export function explain(view: RaceView, rules: RaceSettings): (string | false)[] {
  const { text } = view.extend(enDialogs).i18n;
  const ms = roundMs(rules);
  return [
    text('helpPoints'),
    !isForOwnBest(rules) && text('raceWelcome', { count: rules.target }),
    ms !== null && text('helpRounds', { rounds: rules.rounds, seconds: ms / 1000 }),
    rules.remember && text('helpGhost'),
  ];
}
