// Records as the bits of a result code. The order of the fields is part of the format.
import { deepFreeze } from '../core/freeze';
import { range } from '../core/numbers';
import { fail, ok, type Result } from '../core/result';
import { parseJson } from '../core/json';
import { MAX_COUNT, type Fields } from '../core/shape';
import { isGameName, type Session } from '../games/names';
import { codePackingFor } from '../games/packing';
import { recordShapeFor } from '../games/records';
import { settingsFor } from '../games/settings';
import { withListedWords, withoutListedWords } from '../record/listed-words';
import { OUTCOMES, SESSION_FORMAT } from '../record/session';
import { readStoredSession } from '../reports/stored-session';
import { titleOf, type TitledSession } from '../reports/title';
import { withOthers } from '../settings/read-settings';
import { rulesIn } from '../settings/roles';
import { BitReader } from './bit-reader';
import { BitWriter } from './bit-writer';
import { readExtraFields, writeExtraFields } from './extra-fields';

/** A code holds each answer's time in steps of this many milliseconds. */
const TIME_STEP_MS = 100;

/** The version of the records that a code holds. */
const RECORD_VERSION = 1;

/** An answer's time as a result code gives it back. It is rounded up, so that a slow answer stays slow. */
export function codedMs(ms: number): number {
  return Math.ceil(ms / TIME_STEP_MS) * TIME_STEP_MS;
}

/** As JSON, the fields whose values are not their defaults. `readStoredSession` puts the defaults back. */
function nonDefaultsJson(values: object, defaults: Fields): string {
  const differs = ([key, value]: [string, unknown]): boolean => key in defaults && value !== defaults[key];
  return JSON.stringify(Object.fromEntries(Object.entries(values).filter(differs)));
}

function writeRecord(writer: BitWriter, session: Session): void {
  const settings = settingsFor(session.game);
  const record = recordShapeFor(session.game);
  const codePacking = codePackingFor(session.game);
  const rules = Object.entries(rulesIn(settings) as typeof settings).map(([key, rule]) => [
    key,
    withOthers(rule, session.settings).fallback,
  ]);
  const { game, id, seed, player = '', practiceOf = '', earlier, pauses } = session;
  const texts = [game, id, seed, player, titleOf(session) ?? '', practiceOf];
  for (const text of texts) writer.text(text);
  writer.text(nonDefaultsJson(session.settings, Object.fromEntries(rules)));
  writer.text(nonDefaultsJson(session.position, record.defaults(session)));
  writer.signed(Date.parse(session.startedAt));
  writer.count(Math.round(session.activeMs));
  writer.count(session.revision);
  writer.count(OUTCOMES.indexOf(session.outcome));
  // These two may be missing, which is written as 0.
  writer.count(pauses === undefined ? 0 : pauses + 1);
  writer.count(earlier ? earlier.answered + 1 : 0);
  if (earlier) writer.count(earlier.correct);
  const { attempts } = withoutListedWords(session);
  writer.table(attempts.map(attempt => codePacking.pack({ ...attempt, ms: codedMs(attempt.ms) / TIME_STEP_MS })));
  writeExtraFields(writer, session);
}

function readRecord(reader: BitReader, version: number): Result<Session> {
  const [game, id, seed, player, title, practiceOf, settings, position] = range(1, 8).map(() => reader.text());
  const startedAt = new Date(reader.signed()).toISOString();
  const [activeMs, revision, outcome, pauses, answered] = range(1, 5).map(() => reader.count());
  const earlier = answered > 0 && { answered: answered - 1, correct: reader.count() };
  const rows = reader.table(MAX_COUNT);
  const extra = version > 1 ? readExtraFields(reader) : {};
  // The checksum was right, so an unknown game is one that came after this release.
  if (!extra || !isGameName(game)) return fail({ code: 'newer', version });
  const attempts = rows
    .map(codePackingFor(game).unpack)
    .map(attempt => ({ ...attempt, ms: attempt.ms * TIME_STEP_MS }));
  return readStoredSession({
    format: SESSION_FORMAT,
    version: RECORD_VERSION,
    id,
    game,
    seed,
    settings: parseJson(settings),
    startedAt,
    activeMs,
    revision,
    outcome: OUTCOMES[outcome],
    position: parseJson(position),
    attempts,
    ...(player && { player }),
    ...(title && { title }),
    ...(practiceOf && { practiceOf }),
    ...(earlier && { earlier }),
    ...(pauses > 0 && { pauses: pauses - 1 }),
    ...extra,
  });
}

/** Some records as zeros and ones. */
export function bitsOf(sessions: readonly Session[], writer: BitWriter = new BitWriter()): string {
  writer.count(sessions.length);
  for (const session of sessions) writeRecord(writer, session);
  return writer.bits;
}

/** The reverse of {@link bitsOf}, for a code of any version up to this release's. */
export function recordsIn(bits: string, version: number): Result<TitledSession[]> {
  const reader = new BitReader(bits);
  const sessions: Session[] = [];
  try {
    for (let left = reader.count(); left > 0; left--) {
      const session = readRecord(reader, version);
      if (!session.ok) return session;
      sessions.push(deepFreeze(withListedWords(session.value)));
    }
  } catch {
    return fail({ code: 'not-record' });
  }
  return ok(sessions);
}
