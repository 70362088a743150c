import { deepFreeze } from './game';
import { isWithin } from './numbers';
import { fail, ok, type Result } from './result';
import { OUTCOMES, SESSION_FORMAT, SESSION_VERSION, type Session } from './session';
import { SESSION_SHAPES, type SessionShape } from './session-shapes';
import { readSettings } from './settings';
import {
  badField,
  fits,
  isAmount,
  isCount,
  isFields,
  isText,
  MOST_COUNTED,
  oneOf,
  optional,
  parseJson,
  type Fields,
  type Shape,
} from './shape';

const DEEPEST = 32;

const isName = (value: unknown): boolean => isText(value) && isWithin([...value].length, 1, 200);

const SCORE: Shape = { answered: isCount, correct: (value, { answered }) => isWithin(value, 0, answered as number) };

const RECORD: Shape = {
  version: oneOf([SESSION_VERSION]),
  id: isName,
  game: oneOf(Object.keys(SESSION_SHAPES)),
  seed: isName,
  settings: isFields,
  player: optional(value => value === '' || isName(value)),
  startedAt: value => isText(value) && /^\d{4}-\d\d-\d\d/.test(value) && !Number.isNaN(Date.parse(value)),
  activeMs: isAmount,
  revision: value => isWithin(value, 0, Number.MAX_SAFE_INTEGER),
  outcome: oneOf(OUTCOMES),
  position: isFields,
  attempts: value => Array.isArray(value) && value.length <= MOST_COUNTED,
  earlier: optional(value => fits(value, SCORE)),
  practiceOf: optional(isName),
  pauses: optional(isCount),
};

// Unknown fields are kept, and one nested without end would overflow the stack of whatever copies it.
function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every(item => isShallow(item, depth - 1));
}

function readGamePart(record: Session): Result<Session> {
  const shape = SESSION_SHAPES[record.game] as SessionShape<Session>;
  const settings = readSettings<Session['settings']>(shape.settings, record.settings);
  if (!settings.ok) return settings;
  const session = { ...record, settings: { ...record.settings, ...settings.value } } as Session;
  const position = { index: 0, ms: 0, ...shape.defaults(session), ...(session.position as object) };
  let field = badField(position, { index: isCount, ms: isAmount, ...shape.position(session) }, 'position');
  session.attempts.forEach((attempt, i) => (field ??= badField(attempt, shape.attempt, `attempts[${i}]`)));
  return field ? fail({ code: 'field', field }) : ok(deepFreeze({ ...session, position } as Session));
}

/**
 * Checks a session record, given as an object or as JSON text, and gives a frozen copy. Missing
 * settings get their defaults and unknown fields are kept. A newer version is refused by name.
 */
export function readSession(input: unknown): Result<Session> {
  const data = parseJson(input);
  if (!isFields(data) || data.format !== SESSION_FORMAT || !isShallow(data, DEEPEST))
    return fail({ code: 'not-record' });
  if (isAmount(data.version) && data.version > SESSION_VERSION) return fail({ code: 'newer', version: data.version });
  // Other writers, such as a database, store a missing field as null.
  const record: Fields = Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || !(key in RECORD)),
  );
  record.settings ??= {};
  record.position ??= {};
  const field = badField(record, RECORD);
  return field ? fail({ code: 'field', field }) : readGamePart(record as unknown as Session);
}
