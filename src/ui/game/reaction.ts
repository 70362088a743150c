// How the frame and the character respond to a game.
import type { BaseSession } from '../../engine/record/session';
import type { Mood } from '../character/pose';

/** Whether a player learns each mark at once. Otherwise no face, sound or state may give it away. */
export function marksAtOnce({ settings }: BaseSession): boolean {
  return (settings as { feedback?: unknown }).feedback !== 'end';
}

/** Whether the last answer was right. It is undefined before the first, and where marks wait for the end. */
export function lastWasRight(session: BaseSession): boolean | undefined {
  return marksAtOnce(session) ? session.attempts[session.attempts.length - 1]?.correct : undefined;
}

/** The character's mood during play. */
export function moodAfter(wasRight?: boolean): Mood {
  return wasRight === undefined ? 'waiting' : wasRight ? 'cheering' : 'thinking';
}

/** The frame's states during play. */
export function playingStates(wasRight?: boolean): string {
  return wasRight === undefined ? 'playing' : `playing after-${wasRight ? 'correct' : 'wrong'}`;
}
