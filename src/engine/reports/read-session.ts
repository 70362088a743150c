import type { Result } from '../core/result';
import type { Session } from '../games/names';
import { recordShapeFor } from '../games/records';
import { settingsFor } from '../games/settings';
import { checkingQuestions } from '../topics/any-questions';
import { rulesIn } from '../settings/roles';
import { readCommonFields, readGameFields } from './record-fields';

/**
 * Checks a session record, given as an object or as JSON text, and gives a frozen copy. Missing
 * settings get their defaults and unknown fields are kept. A newer version is refused by name.
 */
export function readSession(input: unknown): Result<Session> {
  const record = readCommonFields(input);
  if (!record.ok) return record;
  const { game } = record.value;
  return readGameFields(record.value, checkingQuestions(rulesIn(settingsFor(game))), recordShapeFor(game));
}
