// The settings of the games that practise facts.
import { RECALL_SECONDS } from '../questions/recall-seconds';
import { flag, seconds } from './readers';
import { setting } from './roles';

/** Whether each question is read aloud. */
export const SPEAK = setting('display', flag);

/** Whether each question has its picture, without the answer. */
export const PICTURES = setting('display', flag);

/** The seconds after which a right answer to a recalled fact is slow, or `off`. */
export const SLOW_AFTER = setting('rule', seconds(1, 120, RECALL_SECONDS));

/** The settings of a game that practises facts. */
export const PRACTICE_SETTINGS = {
  /** Whether a miss is explained. */
  teach: setting('rule', flag),
  speak: SPEAK,
  /** Whether questions are chosen from the player's accuracy and speed. */
  adaptive: setting('rule', flag),
  /** Whether the player's fact memory is saved from one game to the next. */
  remember: setting('rule', flag),
  slowAfter: SLOW_AFTER,
};
