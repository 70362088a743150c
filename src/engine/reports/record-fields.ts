// The two steps of reading a record. An element passes in its own game's rules, so its script includes no other game's.
import { deepFreeze } from '../core/freeze';
import { isWithin } from '../core/numbers';
import { fail, ok, type Result } from '../core/result';
import { parseJson } from '../core/json';
import {
  badField,
  fits,
  isAmount,
  isCount,
  isFields,
  isText,
  MAX_COUNT,
  oneOf,
  optional,
  type Fields,
  type Shape,
} from '../core/shape';
import type { RecordShape } from '../definition/game-parts';
import { isGameName, type Session } from '../games/names';
import { OUTCOMES, SESSION_FORMAT, SESSION_VERSION } from '../record/session';
import { readSettings, type SettingsTable } from '../settings/read-settings';

const MAX_DEPTH = 32;

const isName = (value: unknown): boolean => isText(value) && isWithin([...value].length, 1, 200);

const SCORE: Shape = { answered: isCount, correct: (value, { answered }) => isWithin(value, 0, answered as number) };

const RECORD: Shape = {
  version: oneOf([SESSION_VERSION]),
  id: isName,
  game: isGameName,
  seed: isName,
  settings: isFields,
  player: optional(value => value === '' || isName(value)),
  startedAt: value => isText(value) && /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value)),
  activeMs: isAmount,
  revision: value => isWithin(value, 0, Number.MAX_SAFE_INTEGER),
  outcome: oneOf(OUTCOMES),
  position: isFields,
  attempts: value => Array.isArray(value) && value.length <= MAX_COUNT,
  earlier: optional(value => fits(value, SCORE)),
  practiceOf: optional(isName),
  pauses: optional(isCount),
};

// Unknown fields are kept, so their depth needs a limit: copying a very deep one would overflow the stack.
function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every(item => isShallow(item, depth - 1));
}

/** Checks the settings, the position and the attempts of a record that {@link readCommonFields} accepted. */
export function readGameFields(
  record: Session,
  rules: SettingsTable<object>,
  shape: RecordShape<Session>,
): Result<Session> {
  const settings = readSettings<object>(rules, record.settings);
  if (!settings.ok) return settings;
  const session = { ...record, settings: { ...record.settings, ...settings.value } } as Session;
  const position = { index: 0, ms: 0, ...shape.defaults(session), ...(session.position as object) };
  let field = badField(position, { index: isCount, ms: isAmount, ...shape.position(session) }, 'position');
  session.attempts.forEach((attempt, i) => (field ??= badField(attempt, shape.attempt, `attempts[${i}]`)));
  return field ? fail({ code: 'field', field }) : ok(deepFreeze({ ...session, position } as Session));
}

/** Checks the fields that every game's record has, in an object or in JSON text. */
export function readCommonFields(input: unknown): Result<Session> {
  const data = parseJson(input);
  if (!isFields(data) || data.format !== SESSION_FORMAT || !isShallow(data, MAX_DEPTH))
    return fail({ code: 'not-record' });
  if (isAmount(data.version) && data.version > SESSION_VERSION) return fail({ code: 'newer', version: data.version });
  // Other writers, such as a database, store a missing field as null.
  const record: Fields = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || !(key in RECORD)),
  );
  record.settings ??= {};
  record.position ??= {};
  const field = badField(record, RECORD);
  return field ? fail({ code: 'field', field }) : ok(record as unknown as Session);
}
