import { h } from '@stencil/core';
import type { Session } from '../../engine/games/names';
import { starsOf } from '../../engine/reports/stars';
import { enResult } from '../../locales/english/result';
import { button } from '../frame/box';
import type { View } from '../frame/view';
import { scoreText, type Ending } from '../game/ending';
import { headline, type Screen } from '../game/screen';
import { analysisOf } from './analysis';
import css from './result.css';
import { stars } from './stars';

/** What the result screen needs of a game's controller. */
interface FinishedGame {
  readonly view: View;
  readonly game: { readonly drill?: unknown };
  /** After a drill, the game that it practised. */
  readonly parent: Session | null;
  startDrill(): void;
}

/** The headline, the figure, and the score where the figure is something else. A drill tells how far it got. */
function resultTexts(
  view: View<keyof typeof enResult>,
  session: Session,
  ending: Ending,
): [message: string, figure: string, score?: string] {
  const { text } = view.i18n;
  const score = scoreText(view, session, ending);
  if (!session.practiceOf) return ending.figure ? [ending.message, ending.figure, score] : [ending.message, score];
  const left = (session.position as { queue?: readonly unknown[] }).queue?.length;
  return left ? [text('practiceStopped'), text('practiceRemains', { n: left })] : [text('practiceDone'), score];
}

/** The result with its stars, the drill's button and the analysis. After a drill the analysis stays the parent's. */
export function fullResult(controller: FinishedGame, session: Session, ending: Ending): Omit<Screen, 'name'> {
  const view = controller.view.extend(enResult, css);
  const graded = controller.parent ?? session;
  const missed = controller.game.drill !== undefined && graded.attempts.some(attempt => !attempt.correct);
  const [message, figure, score] = resultTexts(view, session, ending);
  const earned = ending.hasStars === false ? null : starsOf(session, ending.score);
  return {
    above: [earned !== null && stars(view, earned), ending.picture],
    talk: [
      headline(message, figure),
      // Stars are for accuracy, so the score explains them.
      earned !== null && score && <p part="score">{score}</p>,
      ending.best && (
        <p part="best" class="prompt correct">
          {ending.best}
        </p>
      ),
      ending.praise && <p part="praise">{ending.praise}</p>,
    ],
    controls: missed && button('practise', '', view.i18n.text('practise'), () => controller.startDrill()),
    after: [ending.review, analysisOf(view, graded)],
  };
}
