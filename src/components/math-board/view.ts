import type { Content } from '../../ui/frame/box';
import { enSteps } from '../../locales/english/basics';
import { enBoard } from '../../locales/english/board';
import { enQuiz } from '../../locales/english/quiz';
import { enSheet } from '../../locales/english/sheet';
import type { View } from '../../ui/frame/view';

/** The board's own texts, and those that it shares with the quiz and the worksheet. */
export const ENGLISH = { ...enSteps, ...enQuiz, ...enSheet, ...enBoard };

/** A view with those texts. */
export type BoardView = View<keyof typeof ENGLISH>;

/** What one screen puts in the frame. */
export interface Screen {
  /** The title, in place of the board's. */
  readonly title?: string;
  /** What stands beside the title. */
  readonly status?: Content;
  readonly stage: Content;
  readonly controls?: Content;
  /** What a screen reader announces, and `speak` reads. */
  readonly say: string;
}
