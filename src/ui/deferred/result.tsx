import { h, type EventEmitter } from '@stencil/core';
import type { SessionDetail } from '../../browser/events';
import { LMS_GRADING, type GameElement } from '../../browser/game-element';
import { drillFor } from '../../engine/games/drills';
import type { Session } from '../../engine/games/names';
import { withDrill, type DrillRecord } from '../../engine/record/drill';
import type { Game, GameState } from '../../engine/record/game';
import type { GameResult } from '../../engine/record/game-result';
import { unansweredIn } from '../../engine/record/session';
import { starsOf } from '../../engine/reports/stars';
import { enMarks } from '../../locales/english/marks';
import { enResult } from '../../locales/english/result';
import { writeMark } from '../../locales/marks';
import { button, type Content } from '../frame/box';
import type { View } from '../frame/view';
import { scoreText, type Ending } from '../game/ending';
import type { GameComponent } from '../game/game-options';
import { newIdAndStart } from '../game/new-record';
import { headline, type Screen } from '../game/screen';
import { analysisOf } from './analysis';
import css from './result.css';
import { stars } from './stars';

/** What the result screen needs of a game's controller. */
interface FinishedGame {
  readonly view: View;
  readonly game: object;
  readonly passMark: number | null;
  /** After a drill, the game that it practised. */
  readonly parent: Session | null;
  resultOf(session: Session): GameResult;
  begin(state: GameState<Session>, parent: Session, event: EventEmitter<SessionDetail>): void;
}

function startDrill(controller: FinishedGame, parent: Session): void {
  const game = controller.game as Game<GameState<Session>, never>;
  const drill = withDrill(game, drillFor(parent.game) as DrillRecord<Session>).drill(
    parent,
    newIdAndStart(),
    performance.now(),
  );
  if (drill) controller.begin(drill, parent, (controller.view.element as GameComponent).mathStart);
}

/** With a pass mark, the mark and whether it has passed. In an LMS, the bridge's notice says so. */
function verdict(controller: FinishedGame, session: Session): Content {
  const { view, passMark } = controller;
  const { mark, passed } = controller.resultOf(session);
  if (!passMark || mark === null || (view.element.host as GameElement)[LMS_GRADING]?.showsMark) return null;
  const { text, lang } = view.extend(enMarks).i18n;
  const outcome = passed ? 'lmsPassed' : mark >= passMark ? 'lmsPlayToEnd' : 'lmsNotPassed';
  return (
    <p part={passed ? 'verdict passed' : 'verdict'} class={{ verdict: true, correct: passed }} key="verdict">
      <span>{text('lmsMark', { mark: writeMark(lang, mark) })}</span>{' '}
      <span>{text('lmsPassMark', { mark: writeMark(lang, passMark) })}</span> <b>{text(outcome)}</b>
    </p>
  );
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
  const missed = !!drillFor(graded.game) && graded.attempts.some(attempt => !attempt.correct);
  const [message, figure, score] = resultTexts(view, session, ending);
  const earned = ending.hasStars === false ? null : starsOf(session, ending.score);
  const unanswered = session.attempts.length > 0 ? unansweredIn(session) : 0;
  return {
    above: [earned !== null && stars(view, earned), ending.picture],
    talk: [
      headline(message, figure),
      // Stars are for accuracy, so the score explains them.
      earned !== null && score && <p part="score">{score}</p>,
      unanswered > 0 && (
        <p part="note" class="unanswered">
          {view.i18n.text('lineUnanswered', { n: unanswered })}
        </p>
      ),
      verdict(controller, graded),
      ending.best && (
        <p part="best" class="prompt correct">
          {ending.best}
        </p>
      ),
      ending.praise && <p part="praise">{ending.praise}</p>,
    ],
    controls: missed && button('practise', '', view.i18n.text('practise'), () => startDrill(controller, graded)),
    after: [ending.review, analysisOf(view, graded)],
  };
}
