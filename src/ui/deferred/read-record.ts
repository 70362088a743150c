import { fail, type Result } from '../../engine/core/result';
import type { Session } from '../../engine/games/names';
import { recordShapeFor } from '../../engine/games/records';
import { readCommonFields, readGameFields } from '../../engine/reports/record-fields';
import type { OwnGame } from '../game/own-record';

/** Checks every field of a record that a game is to restore. */
export function readRecord(input: unknown, { name, settings }: OwnGame): Result<Session> {
  const record = readCommonFields(input);
  if (!record.ok) return record;
  const { game } = record.value;
  return game === name
    ? readGameFields(record.value, settings, recordShapeFor(game))
    : fail({ code: 'other-game', game });
}
