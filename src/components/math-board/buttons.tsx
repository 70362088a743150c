import { h, type VNode } from '@stencil/core';
import { toggleTricky } from '../../engine/board/moves';
import type { Sum } from '../../engine/questions/facts';
import { questionId, type Question } from '../../engine/questions/question';
import { BACK, NEXT } from '../../ui/frame/arrows';
import { button, FOCUS } from '../../ui/frame/box';
import { icon, type Icon } from '../../ui/frame/icons';
import { BULB } from '../../ui/lesson/bulb';
import type { BoardController } from './controller';
import { EYE, FLAG } from './icons';

/** What a button may have beside its name, icon and label. */
interface Options {
  readonly className?: string;
  /** For a toggle, whether it is on. */
  readonly isPressed?: boolean;
  /** Shows only the icon. The button is then named by its label and `name`. */
  readonly isBrief?: boolean;
  /** Tells it from others with the same label. */
  readonly name?: string;
  readonly hasFocus?: boolean;
  /** Tells it from its siblings with the same part. */
  readonly key?: string;
}

/** A button with an icon. Without `onPress` it is unavailable, but can keep the focus. */
export function control(
  part: string,
  picture: Icon | undefined,
  label: string,
  onPress: (() => void) | false | undefined,
  { className = '', isPressed, isBrief, name, hasFocus, key = part }: Options = {},
): VNode {
  const content = [picture && icon(picture), !isBrief && <span>{label}</span>];
  return button(isPressed ? `${part} pressed` : part, `${part} ${className}`, content, () => onPress && onPress(), {
    key,
    // Stencil would leave the old value of an attribute that becomes `false`.
    'aria-disabled': onPress ? undefined : 'true',
    'aria-pressed': isPressed === undefined ? undefined : `${isPressed}`,
    ...(isBrief && { 'aria-label': name ? `${name}: ${label}` : label, title: label }),
    ...(hasFocus && FOCUS),
  });
}

/** The button that goes back. */
export function backButton(board: BoardController, isPossible: boolean = true): VNode {
  return control('back', BACK, board.view.i18n.text('back'), isPossible && (() => board.back()));
}

/** The button that goes on. It has the focus, so that Space and Enter go on too. */
export function nextButton(board: BoardController, showsAnswer: boolean = false): VNode {
  const label = board.view.i18n.text(showsAnswer ? 'boardShowAnswer' : 'next');
  return control('next', showsAnswer ? EYE : NEXT, label, () => board.forward(), { className: 'main', hasFocus: true });
}

/** Whether the teacher has marked a question. */
export function isTricky({ state }: BoardController, question: Question<Sum>): boolean {
  return state.tricky.includes(questionId(question));
}

/** "Show how" for a question, if there is one. */
export function howButton(board: BoardController, question: Question<Sum> | undefined, options?: Options): VNode {
  const open = question && ((): void => board.showLesson({ question, step: 0, stepCount: 1 }));
  return control('show-how', BULB, board.view.i18n.text('boardHow'), open, options);
}

/** "Tricky" for a question, if there is one. */
export function trickyButton(board: BoardController, question: Question<Sum> | undefined, options?: Options): VNode {
  const toggle = question && ((): void => board.change(toggleTricky(board.state, questionId(question))));
  const isPressed = !!question && isTricky(board, question);
  return control('tricky', FLAG, board.view.i18n.text('boardTricky'), toggle, { ...options, isPressed });
}
