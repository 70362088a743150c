import { h, type VNode } from '@stencil/core';
import { cellAt } from '../../engine/board/cells';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { questionText } from '../../engine/questions/question-text';
import { spoken, type Content } from '../../ui/frame/box';
import { PLAY } from '../../ui/frame/icons';
import { timerRing } from '../../ui/timer/time-left';
import { backButton, control, howButton, nextButton, trickyButton } from './buttons';
import type { BoardController } from './controller';
import { LESSONS } from './features';
import { fitted } from './fit';
import { ANOTHER, PAUSE } from './icons';
import { answerOf, illustration, panelBadge, panelLabels, prompt, said, written } from './sums';
import type { Screen } from './view';

/** The buttons for one panel's question. Beside a panel's letter they are only icons. */
function tools(board: BoardController, question: Question<Sum>, panel: number, name?: string): VNode {
  const options = { isBrief: !!name, name };
  const swap = board.questions.canSwap(cellAt(board.state.index, panel)) && ((): void => board.swap(panel));
  return (
    <div class="tools" key="tools">
      {howButton(board, question, options)}
      {control('another', ANOTHER, board.view.i18n.text('boardAnother'), swap, options)}
      {trickyButton(board, question, options)}
    </div>
  );
}

function picture({ view, setup, state }: BoardController, question: Question<Sum>): Content {
  // A question to count is its own picture.
  const drawn =
    setup.pictures &&
    !questionText(question).includes('count') &&
    view.use(LESSONS)?.pictureOf(view, question, state.screen === 'answer');
  return illustration(drawn);
}

function solution({ view }: BoardController, question: Question<Sum>): VNode {
  return (
    <div class="fitted" key="solution" {...fitted(0.66)}>
      <div part="solution" class="solution">
        {written(answerOf(view, question))}
      </div>
    </div>
  );
}

function panel(board: BoardController, question: Question<Sum>, place: number, label?: string): VNode {
  const { view, state, setup } = board;
  const drawn = picture(board, question);
  const hasAnswers = setup.reveal !== 'end' || state.screen === 'answer';
  return (
    <div part="panel" class={{ panel: true, pictured: !!drawn }} key={`${place}`}>
      {label && (
        <div class="panel-top">
          {panelBadge(label)}
          {tools(board, question, place, label)}
        </div>
      )}
      {prompt(view, question)}
      {spoken(said(view, question, state.screen === 'answer'))}
      {(drawn || hasAnswers) && (
        <div class="below" key="below">
          {drawn}
          {state.screen === 'answer' && solution(board, question)}
        </div>
      )}
    </div>
  );
}

/** The seconds left, in one calm colour, and the button that pauses them. */
function timer(board: BoardController): Content {
  const { view, countdown } = board;
  const { seconds, isRunning } = countdown;
  if (seconds === null) return null;
  const { text, number } = view.i18n;
  const count = Math.max(1, Math.ceil(countdown.msLeft / 1000));
  const state = isRunning ? 'timer' : 'timer paused';
  const [picture, label] = isRunning ? [PAUSE, text('boardPause')] : [PLAY, text('resume')];
  return [
    <div
      part={state}
      class={{ timer: true, halted: !isRunning }}
      key="timer"
      role="timer"
      aria-label={text('secondsLeft', { count })}
    >
      {timerRing(view, count / seconds)}
      <span>{number(count)}</span>
    </div>,
    control('pause', picture, label, () => board.setPaused(isRunning), {
      isBrief: true,
      className: isRunning ? '' : 'main',
    }),
  ];
}

/** A question in each panel, and after a press their answers. */
export function questionScreen(board: BoardController): Screen {
  const { view, state, setup } = board;
  const { text, number } = view.i18n;
  const row = board.questions.rowAt(state.index);
  const labels = row.length > 1 ? panelLabels(view) : [];
  const isSolved = state.screen === 'answer';
  const place = { n: state.index + 1, total: setup.questions };
  return {
    status: [
      <div part="round" class="round" key="round">
        {written([<b>{number(place.n)}</b>, <span> / {number(place.total)}</span>])}
        {spoken(text('boardPlace', place))}
      </div>,
      timer(board),
    ],
    stage: (
      <div class={`panels of-${row.length}`}>{row.map((question, i) => panel(board, question, i, labels[i]))}</div>
    ),
    controls: [
      backButton(board, isSolved || state.index > 0),
      row.length === 1 && tools(board, row[0], 0),
      nextButton(board, !isSolved && setup.reveal !== 'end'),
    ],
    say: row.map((question, i) => `${labels[i] ? `${labels[i]}: ` : ''}${said(view, question, isSolved)}.`).join(' '),
  };
}
