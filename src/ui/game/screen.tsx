import { h, type VNode } from '@stencil/core';
import { teachesAtOnce } from '../../engine/record/lesson';
import type { BaseSession } from '../../engine/record/session';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import { button, FOCUS, MATHS, type Content } from '../frame/box';
import { icon, PLAY, TICK, type Icon } from '../frame/icons';
import type { View } from '../frame/view';

/** What one screen of a game puts in each area of the frame. */
export interface Screen {
  /** Focus moves when the name changes. */
  readonly name: string;
  /** Changes when a press brings up something new on the same screen, other than the next question. */
  readonly turn?: number;
  /** Buttons beside the title. */
  readonly tools?: Content;
  /** Counters and pictures above the prompt. */
  readonly above?: Content;
  /** The feedback and the prompt, which a screen reader reads as they change. */
  readonly talk: Content;
  /** What `speak` reads aloud. */
  readonly say?: string;
  /** A picture under the prompt. */
  readonly below?: Content;
  /** What the player presses or types in. */
  readonly controls?: Content;
  /** What follows at full width, such as the analysis. */
  readonly after?: Content;
  /** Whether it explains a miss. It keeps the question's name, so that the answer field stays. */
  readonly isLesson?: boolean;
  /** Whether the prompt takes focus, because no control should. */
  readonly focusTalk?: boolean;
  /** Whether the last answer belongs to an earlier screen, so that the character and the frame no longer respond to it. */
  readonly isNeutral?: boolean;
  /** Whether it is the result of a game that went well. */
  readonly isWon?: boolean;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
}

/** The id of the question, which describes the answer field. */
export const QUESTION_ID = 'question';

/** The question or message. A new `key` makes a screen reader read it, even when the words are the same. */
export function prompt(content: Content, key: string | number = ''): VNode {
  return (
    <p part="prompt" class="prompt" id={QUESTION_ID} key={`prompt${key}`}>
      {content}
    </p>
  );
}

/** The line that marks an answer or gives a hint. It keeps its height while empty, so nothing jumps. */
export function feedback(content: Content, key: string | number, correct?: boolean, className: string = ''): VNode {
  const mark = correct === undefined ? '' : correct ? ' correct' : ' wrong';
  return (
    <p part={`feedback${mark}`} class={`feedback${mark} ${className}`} key={`feedback${key}`}>
      {content}
    </p>
  );
}

/**
 * The mark for the last answer, with its whole fact, so that it cannot be read as the new question's.
 * `brief` hides a right fact from screen readers, to save time in timed play. `solved` gives the fact in symbols and in words.
 */
export function lastMark(
  { i18n }: View,
  session: BaseSession & { readonly attempts: readonly SumAttempt[] },
  brief: boolean,
  solved: (attempt: SumAttempt) => VNode[],
): VNode {
  const key = session.attempts.length;
  const last = session.attempts[key - 1] as SumAttempt | undefined;
  // A miss is not shown again after its lesson.
  if (!last || session.position.index === 0 || (teachesAtOnce(session) && !last.correct)) return feedback('', 0);
  const { correct } = last;
  const [seen, said] = solved(last);
  const tick = correct && [icon(TICK), <span part="burst" class="burst" />];
  const mark = `${i18n.text(correct ? 'right' : 'notQuite')} `;
  return feedback([tick, mark, seen, !(correct && brief) && said], key, correct, 'last');
}

/** A counter's figure with its goal, such as "12 / 101". */
export function outOf({ i18n }: View, value: number, total: number): Content {
  return [i18n.number(value), <small> / {i18n.number(total)}</small>];
}

/** A label with its figure, such as "Points 12". */
export function counter(part: string, label: string, value: Content): VNode {
  return (
    <p part={part} class={`counter ${part}`} key={part}>
      {label} <b {...MATHS}>{value}</b>
    </p>
  );
}

/** How a game ended, over its result. */
export function headline(message: string, figure: Content): VNode[] {
  return [
    prompt(message),
    <p part="result" class="figure" key="figure">
      {figure}
    </p>,
  ];
}

/** The screen's main button, which takes focus. */
export function mainButton(part: string, label: string, onClick: () => void, picture: Icon = PLAY): VNode {
  return button(part, 'main', [icon(picture), label], onClick, FOCUS);
}
