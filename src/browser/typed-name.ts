import { plainText } from '../engine/core/plain-text';
import { readSetting } from '../engine/settings/read-settings';
import { PLAYER } from '../engine/settings/shared';

/** Why a name is asked for again. */
export type NameError = 'empty' | 'too-long' | 'taken';

/** What the field for a name begins with, and what was wrong with the last try. */
export interface NameQuestion {
  readonly suggestion: string;
  readonly error?: NameError;
}

/** A typed name, tidied. It is null when there is none, and undefined when it is too long. */
export function readName(typed: string): string | null | undefined {
  return plainText(typed) ? readSetting(PLAYER, typed.replace(/\s+/g, ' ')) : null;
}
