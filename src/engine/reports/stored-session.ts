import type { Result } from '../core/result';
import type { Session } from '../games/names';
import { recordShapeFor } from '../games/records';
import { settingsFor } from '../games/settings';
import { rulesIn } from '../settings/roles';
import { readCommonFields, readGameFields } from './record-fields';

/** Like `readSession`, for code that stores or shows a record and never plays it. It needs none of the notation. */
export function readStoredSession(input: unknown): Result<Session> {
  const record = readCommonFields(input);
  if (!record.ok) return record;
  const { game } = record.value;
  return readGameFields(record.value, rulesIn(settingsFor(game)), recordShapeFor(game));
}
