import { fail, type Result } from '../engine/core/result';
import { isFields, isText } from '../engine/core/shape';
import type { Session } from '../engine/games/names';
import { packingFor } from '../engine/games/packing';
import { readStoredSession } from '../engine/reports/stored-session';
import { readRows, writeRows } from './packed-rows';

/** A record as the site stores it, in about a fifth of the space. */
export interface PackedRecord {
  /** The record, without the attempts that are in `rows`. */
  readonly head: Session;
  readonly rows: string;
}

/** Packs a record's attempts, where its game has a packing. */
export function packRecord(session: Session): PackedRecord {
  const head = packingFor(session.game) ? { ...session, attempts: [] } : session;
  return { head, rows: writeRows(session.game, session.attempts) };
}

/** The reverse of {@link packRecord}, for a record that is known to be valid. */
export function unpackRecord({ head, rows }: PackedRecord): Session {
  return rows ? ({ ...head, attempts: readRows(head.game, rows) } as Session) : head;
}

/** Checks and unpacks a stored record. */
export function readPackedRecord(data: unknown): Result<Session> {
  if (!isFields(data) || !isFields(data.head) || !isText(data.rows)) return fail({ code: 'not-record' });
  return readStoredSession(unpackRecord(data as unknown as PackedRecord));
}
