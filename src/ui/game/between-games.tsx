import { h, type VNode } from '@stencil/core';
import type { Session } from '../../engine/games/names';
import type { Score } from '../../engine/questions/tally';
import { scoreOf } from '../../engine/record/session';
import { starsOf } from '../../engine/reports/stars';
import { DEFERRED } from '../deferred/feature';
import { button, loadFailure, type Content } from '../frame/box';
import { mainButton, prompt, type AnyController, type Screen } from './screen';
import type { View } from '../frame/view';

/** How a game's end is told. */
export interface Ending {
  /** The headline, such as "Game Over". */
  readonly message: string;
  /** The result that a child reads at a glance. Without it, the score stands there. */
  readonly figure?: string;
  /** What the score and the stars count, where that is not the answers given. */
  readonly score?: Score;
  /** False for a game whose answers are not right or wrong. */
  readonly hasStars?: false;
  /** A picture under the stars. */
  readonly picture?: Content;
  /** A line of praise. */
  readonly praise?: string | false;
  /** The line that says that the player's best was beaten. */
  readonly best?: string | false;
  /** More buttons, after New Game. */
  readonly extras?: Content;
  /** What stands between the buttons and the analysis. */
  readonly review?: Content;
}

function unlessError(controller: AnyController, control: VNode): Content {
  const { view } = controller;
  const rules = controller.rules();
  return rules.ok ? control : view.use(DEFERRED)?.errorMessage(view, rules.error);
}

/** The fact memory's panel, and a line while part of the game has failed to load. */
function footer({ view, features }: AnyController): Content {
  return [features.memory?.render(view), loadFailure(view)];
}

/** The screen before the first game: a picture, a greeting and Start, or what is wrong with the settings. */
export function welcomeScreen(controller: AnyController, picture: Content, greeting: string, extras?: Content): Screen {
  const start = mainButton('start', controller.view.words.text('start'), () => controller.pressStart());
  return {
    name: 'welcome',
    above: picture,
    talk: prompt(greeting),
    controls: [unlessError(controller, start), extras, footer(controller)],
  };
}

/** The headline, the figure, and the score where the figure is something else. A drill tells how far it got. */
function verdict(
  { words: { text } }: View,
  session: Session,
  ending: Ending,
): [message: string, figure: string, score?: string] {
  const counts = ending.score ?? scoreOf(session);
  const score = counts.answered > 0 ? text('score', { ...counts }) : text('noAnswers');
  if (!session.practiceOf) return ending.figure ? [ending.message, ending.figure, score] : [ending.message, score];
  const left = (session.position as { queue?: readonly unknown[] }).queue?.length;
  return left ? [text('practiceStopped'), text('practiceRemains', { n: left })] : [text('practiceDone'), score];
}

/** The screen after a game: its result, New Game, and the analysis. After a drill the analysis stays the parent's. */
export function resultScreen(controller: AnyController, session: Session, ending: Ending): Screen {
  const { view } = controller;
  const { words } = view;
  const deferred = view.use(DEFERRED);
  const graded = controller.parent ?? session;
  const missed = controller.game.drill !== undefined && graded.attempts.some(attempt => !attempt.correct);
  const [message, figure, score] = verdict(view, session, ending);
  const earned = ending.hasStars === false ? null : starsOf(session, ending.score);
  return {
    name: 'result',
    focusTalk: true,
    above: [earned !== null && deferred?.stars(view, earned), ending.picture],
    talk: [
      prompt(message),
      <p part="result" class="figure" key="figure">
        {figure}
      </p>,
      // Stars are for accuracy, so the score explains them.
      earned !== null && score && <p part="score">{score}</p>,
      ending.best && (
        <p part="best" class="prompt correct">
          {ending.best}
        </p>
      ),
      ending.praise && <p part="praise">{ending.praise}</p>,
    ],
    controls: [
      unlessError(
        controller,
        button('again', 'main', words.text('newGame'), () => controller.again()),
      ),
      missed && button('practise', '', words.text('practise'), () => controller.practise()),
      ending.extras,
      footer(controller),
    ],
    after: [ending.review, deferred?.analysisOf(view, graded)],
  };
}
