import { h } from '@stencil/core';
import { LMS_GRADING, type GameElement } from '../../browser/game-element';
import { drillFor } from '../../engine/games/drills';
import type { Session } from '../../engine/games/names';
import { withDrill, type DrillRecord } from '../../engine/record/drill';
import { unansweredIn } from '../../engine/record/session';
import { starsOf } from '../../engine/reports/stars';
import { enMarks } from '../../locales/english/marks';
import { enResult } from '../../locales/english/result';
import { writeMark } from '../../locales/marks';
import { button, type Content } from '../frame/box';
import type { View } from '../frame/view';
import { scoreText, type Ending } from '../game/ending';
import type { GameHandle } from '../game/game-handle';
import { newIdAndStart } from '../game/new-record';
import { headline, type Screen } from '../game/screen';
import { analysisOf } from './analysis';
import css from './result.css';
import { stars } from './stars';

function startDrill(controller: GameHandle, parent: Session): void {
  const drill = withDrill(controller.game, drillFor(parent.game) as DrillRecord<Session>).drill(
    parent,
    newIdAndStart(),
    performance.now(),
  );
  if (drill) controller.begin(drill, parent, controller.element.mathStart);
}

/** With a pass mark, the mark and whether it has passed. In an LMS, the bridge's notice says so. */
function verdict(controller: GameHandle, session: Session): Content {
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
export function fullResult(controller: GameHandle, session: Session, ending: Ending): Omit<Screen, 'name'> {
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
    after: [ending.review, !ending.isBrief && analysisOf(view, graded)],
  };
}
