import { h, type VNode } from '@stencil/core';
import { drillFor } from '../../engine/games/drills';
import type { Session } from '../../engine/games/names';
import { withDrill, type DrillRecord } from '../../engine/record/drill';
import { enSteps } from '../../locales/english/basics';
import { enProgress } from '../../locales/english/cheers';
import { enResult } from '../../locales/english/result';
import { button, FOCUS, type Content } from '../frame/box';
import { icon, type Icon } from '../frame/icons';
import { BACK } from '../frame/arrows';
import arrowsCss from '../frame/arrows.css';
import { scrollCue } from '../frame/scroll-cues';
import { sizeOf } from '../frame/sized-box';
import { figureOf, type Ending } from '../game/ending';
import type { GameHandle } from '../game/game-handle';
import { newIdAndStart } from '../game/new-record';
import { prompt, type Screen } from '../game/screen';
import { analysisOf } from './analysis';
import { resultHead, type ResultView } from './result-head';
import css from './result.css';

const TARGET: Icon = ['target', 'M12 3a9 9 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0'];
const CHART: Icon = ['chart', 'M5 20v-6m7 6V4m7 16V10'];

/** The result as it is before this code has loaded. */
type PlainResult = Screen & { readonly controls: readonly [again: Content, footer: Content] };

/** For each element, the record whose details are open. */
const opened = new WeakMap<GameHandle, Session | null>();

function startDrill(controller: GameHandle, parent: Session): void {
  const drill = withDrill(controller.game, drillFor(parent.game) as DrillRecord<Session>).drill(
    parent,
    newIdAndStart(),
    performance.now(),
  );
  if (drill) controller.begin(drill, parent, controller.element.mathStart);
}

function detailsButton(controller: GameHandle, view: ResultView, session: Session | null): VNode {
  const { text } = view.extend({ back: enSteps.back }).i18n;
  view.styles.add(arrowsCss);
  const toggle = (): void => {
    opened.set(controller, session);
    view.update();
  };
  return session
    ? button('details', 'quiet', [icon(CHART), <span class="details-label"> {text('showDetails')}</span>], toggle)
    : button('details-back', 'quiet', [icon(BACK), ` ${text('back')}`], toggle, FOCUS);
}

/**
 * The result with its stars, the analysis's opening lines and what to do next, or else the details behind it. After a
 * drill the analysis stays the parent's.
 */
export function fullResult(controller: GameHandle, session: Session, ending: Ending, plain: PlainResult): Screen {
  const view = controller.view.extend({ ...enResult, ...enProgress }, css);
  const graded = controller.parent ?? session;
  const head = resultHead(controller, view, session, ending);
  const { isBrief, review } = ending;
  if (opened.get(controller) === session) {
    return {
      name: 'result details',
      isWon: head.isWon,
      tools: detailsButton(controller, view, null),
      talk: isBrief && prompt(figureOf(view, graded, ending)),
      after: [review, !isBrief && analysisOf(view, graded, false)],
    };
  }
  // A brief review is all that there is to read, so a frame that can grow shows it at once.
  const isWhole = isBrief && sizeOf(view) === 'auto';
  const missed = !!drillFor(graded.game) && graded.attempts.some(attempt => !attempt.correct);
  const [again, footer] = plain.controls;
  return {
    ...plain,
    ...head,
    tools: [plain.tools, !isWhole && (!isBrief || review) && detailsButton(controller, view, session)],
    below: [
      ending.picture,
      <slot name="result" />,
      !isBrief && (
        <div class="opening scrolls" key="opening">
          {analysisOf(view, graded, true)}
          {scrollCue('down')}
        </div>
      ),
    ],
    controls: [
      again,
      missed &&
        button('practise', '', [icon(TARGET), view.i18n.text('practise')], () => startDrill(controller, graded)),
      footer,
    ],
    after: isWhole && review,
  };
}
