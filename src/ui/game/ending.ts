import type { Score } from '../../engine/questions/tally';
import { scoreOf, type BaseSession } from '../../engine/record/session';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';

/** What a game shows on its result screen. */
export interface Ending {
  /** The headline, such as "Game Over". */
  readonly message: string;
  /** The result that a child reads at a glance, for a count of right answers. It defaults to the score. */
  readonly figure?: (count: number) => string;
  /** What the score and the stars count, where that is not the answers given. */
  readonly score?: Score;
  /** False for a game whose answers are not right or wrong. */
  readonly hasStars?: false;
  /** A picture under the score. */
  readonly picture?: Content;
  /** Whether the game's own aim was reached, where it has one. Otherwise the mark decides. */
  readonly isWon?: boolean;
  /** A line of praise. */
  readonly praise?: string | false;
  /** The line that says that the player's best was beaten. */
  readonly best?: string | false;
  /** Buttons beside the title. */
  readonly tools?: Content;
  /** What the details have before the analysis. */
  readonly review?: Content;
  /** Whether the review says all that there is to say, so that the analysis is left out. */
  readonly isBrief?: boolean;
}

/** A finished game's large result, such as "3 of 4 right". `count` stands in for the right answers while it counts up. */
export function figureOf(
  { i18n }: View,
  session: BaseSession,
  ending: Pick<Ending, 'figure' | 'score'>,
  count?: number,
): string {
  const { answered, correct } = ending.score ?? scoreOf(session);
  const shown = count ?? correct;
  return (
    ending.figure?.(shown) ?? (answered > 0 ? i18n.text('score', { answered, correct: shown }) : i18n.text('noAnswers'))
  );
}
