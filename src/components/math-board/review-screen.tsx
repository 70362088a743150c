import { h, type VNode } from '@stencil/core';
import { cellAt, panelCount, placeOf } from '../../engine/board/cells';
import { hiddenCells, showCell, toggleAll } from '../../engine/board/moves';
import { range } from '../../engine/core/numbers';
import type { Sum } from '../../engine/questions/facts';
import type { Question } from '../../engine/questions/question';
import { button, spoken } from '../../ui/frame/box';
import { icon, TICK } from '../../ui/frame/icons';
import { scrollCue } from '../../ui/frame/scroll-cues';
import { backButton, control, howButton, isTricky, nextButton, trickyButton } from './buttons';
import type { BoardController } from './controller';
import { fitted, ONE_LINE, WRAPPED, type Layout } from './fit';
import { FLAG } from './icons';
import css from './review-screen.css';
import { panelBadge, panelLabels, said, withGap } from './sums';
import type { Screen } from './view';

const MAX_COLUMNS = 4;

/** The attributes that fit the list to its box. One panel's questions may run down several columns. */
function fittedList(count: number, panels: number): object {
  const inColumns = (columns: number): Layout => ({ '--_rows': `${Math.ceil(count / columns)}` });
  const layouts = [ONE_LINE, WRAPPED].flatMap(wrap =>
    range(1, panels > 1 ? 1 : MAX_COLUMNS).map(columns => ({ ...inColumns(columns), ...wrap })),
  );
  return fitted(0.16, layouts, { ...inColumns(1), ...WRAPPED });
}

function cell(board: BoardController, question: Question<Sum>, place: number): VNode {
  const { view, state } = board;
  const isCurrent = state.shown[state.shown.length - 1] === place;
  const isMarked = isTricky(board, question);
  const names = ['question', isCurrent && 'current', isMarked && 'marked'].filter(Boolean).join(' ');
  const content = [
    withGap(view, question, state.shown.includes(place), true),
    icon(FLAG),
    isMarked && spoken(view.i18n.text('boardTricky')),
  ];
  const show = (): void => board.change(showCell(board.state, place));
  return (
    <td>{button(names, names, content, show, { key: 'question', 'aria-current': isCurrent ? 'true' : undefined })}</td>
  );
}

function table(board: BoardController): VNode {
  const { view, setup, questions } = board;
  const { text, number } = view.i18n;
  const panels = panelCount(setup);
  const head = panelLabels(view)
    .slice(0, panels)
    .map(label => <th scope="col">{panelBadge(label)}</th>);
  return (
    <div part="review" class="review scrolls" {...fittedList(setup.questions, panels)}>
      <table class={{ flowing: panels === 1 }} aria-label={text('sheetKey')}>
        {panels > 1 && (
          <thead>
            <tr>
              <td />
              {head}
            </tr>
          </thead>
        )}
        <tbody>
          {range(0, setup.questions - 1).map(index => (
            <tr>
              <th scope="row" part="question-number">
                {number(index + 1)}
              </th>
              {questions.rowAt(index).map((question, panel) => cell(board, question, cellAt(index, panel)))}
            </tr>
          ))}
        </tbody>
      </table>
      {scrollCue('down')}
      {scrollCue('across')}
    </div>
  );
}

/** All the questions, whose answers are shown one at a time or all together. */
export function reviewScreen(board: BoardController): Screen {
  const { view, state, setup } = board;
  const { text } = view.i18n;
  view.styles.add(css);
  const place = state.shown.length > 0 ? placeOf(state.shown[state.shown.length - 1]) : undefined;
  const current = place && board.questions.rowAt(place.index)[place.panel];
  const hasHidden = hiddenCells(state, setup).length > 0;
  const toggle = (): void => board.change(toggleAll(board.state, setup));
  return {
    title: text('sheetKey'),
    status: control('end', TICK, text('boardFinish'), () => board.change({ ...board.state, screen: 'end' })),
    stage: table(board),
    controls: [
      backButton(board),
      <div class="tools" key="tools">
        {howButton(board, current)}
        {trickyButton(board, current)}
        {control('show-all', undefined, text(hasHidden ? 'boardShowAll' : 'boardHideAll'), toggle)}
      </div>,
      nextButton(board, hasHidden),
    ],
    say: current ? said(view, current, true) : text('sheetKey'),
  };
}
