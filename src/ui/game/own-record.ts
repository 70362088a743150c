// The checks of a record's fields load on demand. A stored game must not depend on that download, so when it fails or is
// late, a record that looks like the game's own is taken on trust.
import { deepFreeze } from '../../engine/core/freeze';
import { fail, ok, type Result } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import { SESSION_FORMAT, SESSION_VERSION } from '../../engine/record/session';
import { readSettings, type SettingsTable } from '../../engine/settings/read-settings';

/** What a game tells the readers of its records. */
export interface OwnGame {
  readonly name: string;
  readonly settings: SettingsTable<object>;
}

/** Parsed data that may be a record. */
export type Unchecked = Partial<Session> | null | undefined;

/** Whether a record lacks fields that an element always writes. Only the checks can fill those in. */
export function isSparse(record: Unchecked): boolean {
  return record?.format === SESSION_FORMAT && !(record.attempts && typeof record.position?.ms === 'number');
}

/** Reads a record, checking only its format, its game and its settings. */
export function trustRecord(record: Unchecked, game: OwnGame): Result<Session> {
  if (record?.format !== SESSION_FORMAT || record.version !== SESSION_VERSION || record.game !== game.name)
    return fail({ code: 'not-record' });
  const settings = readSettings<object>(game.settings, { ...record.settings });
  return settings.ok
    ? ok(deepFreeze({ ...record, settings: { ...record.settings, ...settings.value } } as Session))
    : settings;
}
