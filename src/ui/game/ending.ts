import type { Score } from '../../engine/questions/tally';
import { scoreOf, type BaseSession } from '../../engine/record/session';
import type { Content } from '../frame/box';
import type { View } from '../frame/view';

/** What a game shows on its result screen. */
export interface Ending {
  /** The headline, such as "Game Over". */
  readonly message: string;
  /** The result that a child reads at a glance. It defaults to the score. */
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
  /** The content between the buttons and the analysis. */
  readonly review?: Content;
  /** Whether the review says all that there is to say, so that the analysis is left out. */
  readonly isBrief?: boolean;
}

/** A finished game's score, such as "3 of 4 right". */
export function scoreText({ i18n }: View, session: BaseSession, { score = scoreOf(session) }: Ending): string {
  return score.answered > 0 ? i18n.text('score', { ...score }) : i18n.text('noAnswers');
}
