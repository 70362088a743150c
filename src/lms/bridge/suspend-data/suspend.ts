import { randomAt } from '../../../engine/core/random';
import { fail, ok, type Result } from '../../../engine/core/result';
import { parseJson } from '../../../engine/core/json';
import { badField, isAmount, isFields, oneOf, type Fields, type Shape } from '../../../engine/core/shape';
import type { Session } from '../../../engine/games/names';
import { packingFor } from '../../../engine/games/packing';
import { recordShapeFor } from '../../../engine/games/records';
import { scoreOf, SESSION_FORMAT } from '../../../engine/record/session';
import { readStoredSession } from '../../../engine/reports/stored-session';
import { withHashedList } from './hashed-list';
import { entriesIn, memoryPacker, unpackMemory, type PackedMemory } from './packed-memory';
import { readRows, writeRows } from '../../../storage/packed-rows';
import { UNPLAYED, withoutGame, type ActivityProgress } from './progress';

/** The most characters written. SCORM 1.2 stores 4,096, and the early editions of 2004 store 4,000. */
export const SUSPEND_LIMIT = 4000;

const VERSION = 1;
const MAX_READ_LENGTH = 64_000;
const MIN_ATTEMPT_LENGTH = 10;

const HEAD: Shape = {
  best: value => value === null || (isAmount(value) && value <= 100),
  done: oneOf([true, false]),
  game: value => value === null || isFields(value),
  receipts: value => value === undefined || (Array.isArray(value) && value.every(Array.isArray)),
};

// An LMS may count bytes, or mangle quotes and accents. URL-safe base 64 avoids both problems.
function toBase64(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), byte => String.fromCharCode(byte));
  return btoa(bytes.join('')).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

function fromBase64(text: string): string {
  try {
    const bytes = atob(text.replace(/-/g, '+').replace(/_/g, '/'));
    return new TextDecoder().decode(Uint8Array.from(bytes, byte => byte.charCodeAt(0)));
  } catch {
    return '';
  }
}

/** Frames a head and rows of answers with the format's version and a checksum. */
export function withHeader(head: unknown, rows: string): string {
  const body = `${toBase64(JSON.stringify(head))}.${rows}`;
  return `mge${VERSION}.${checksum(body)}.${body}`;
}

function checksum(body: string): string {
  return randomAt(body, 'suspend')(0, 0xffffffff).toString(36);
}

/** Suspend data in which the game keeps only its last `answers` answers. */
function encode(progress: ActivityProgress, memory: PackedMemory | undefined, answers: number): string {
  const { best, done, game, receipts } = progress;
  const head = { best, done, game: null, memory, receipts };
  if (!game) return withHeader(head, '');
  const cut = game.attempts.length - answers;
  const attempts = game.attempts.slice(cut);
  const earlier = cut > 0 ? scoreOf({ ...game, attempts: game.attempts.slice(0, cut) } as Session) : game.earlier;
  const record = {
    ...game,
    format: undefined,
    earlier,
    attempts: packingFor(game.game) ? undefined : attempts,
  };
  return withHeader({ ...head, game: record }, writeRows(game.game, attempts));
}

function fits(progress: ActivityProgress, memory?: PackedMemory, answers: number = 0): boolean {
  return encode(progress, memory, answers).length <= SUSPEND_LIMIT;
}

/** A record, then the same without the player's name, then also without the position's optional fields. */
function smallerVersions(game: Session): Session[] {
  const { player, ...nameless } = game;
  const needed = ['index', 'ms', ...Object.keys(recordShapeFor(game.game).defaults(game))];
  const position = Object.fromEntries(Object.entries(game.position).filter(([key]) => needed.includes(key)));
  return [game, nameless, { ...nameless, position }] as Session[];
}

/** The highest count up to `max` that fits, by a binary search. It tries `max` first, since that usually fits. */
function largestCountThatFits(max: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, max];
  for (let tried = high; low < high; tried = Math.ceil((low + high) / 2)) {
    if (fits(tried)) low = tried;
    else high = tried - 1;
  }
  return low;
}

/** The progress with the fullest version of its game that fits, or without the game. */
function withGameThatFits(progress: ActivityProgress): ActivityProgress {
  const { game, memory } = progress;
  if (!game) return progress;
  const hashed = withHashedList(game);
  const forms = smallerVersions(hashed ?? game).map(version => ({ ...progress, game: version }));
  const mayHaveEquations = hashed ?? (game.settings as { topics?: unknown }).topics;
  if (!mayHaveEquations) return forms.find(form => fits(form)) ?? withoutGame(progress);
  const wholeMemory = memoryPacker(memory)(Infinity);
  if (fits(progress, wholeMemory, game.attempts.length)) return progress;
  // A deck of equations could crowd out the memory. A deck can be made again, and a memory cannot.
  const smallest = forms[forms.length - 1];
  return forms.find(form => fits(form, wholeMemory)) ?? (fits(smallest) ? smallest : withoutGame(progress));
}

/**
 * Suspend data of at most {@link SUSPEND_LIMIT} ASCII characters. Space goes first to the mark, then the position, then
 * the memory's weakest facts, then the newest answers. Answers that are left out are counted in `earlier`.
 */
export function writeSuspend(progress: ActivityProgress): string {
  const fitting = withGameThatFits(progress);
  const pack = memoryPacker(fitting.memory);
  const memory = pack(largestCountThatFits(entriesIn(fitting.memory), count => fits(fitting, pack(count))));
  const maxAnswers = Math.min(fitting.game?.attempts.length ?? 0, SUSPEND_LIMIT / MIN_ATTEMPT_LENGTH);
  const answers = largestCountThatFits(maxAnswers, count => fits(fitting, memory, count));
  return encode(fitting, memory, answers);
}

function readHead(head: Fields, rows: string): Result<ActivityProgress> {
  const field = badField(head, HEAD);
  if (field) return fail({ code: 'field', field });
  const { best, done, receipts } = head as unknown as ActivityProgress;
  const game = head.game as Fields | null;
  const memory = unpackMemory(head.memory);
  const fields = { best, done, ...(memory && { memory }), ...(receipts && { receipts }) };
  if (!game) return ok({ ...fields, game });
  const session = readStoredSession({ attempts: readRows(game.game, rows), ...game, format: SESSION_FORMAT });
  return session.ok ? ok({ ...fields, game: session.value }) : session;
}

/** Reads suspend data. Empty text is a first visit; cut-off, foreign or newer data gives a named error. */
export function readSuspend(data: string): Result<ActivityProgress> {
  const text = data.trim();
  if (text === '') return ok(UNPLAYED);
  const version = Number(/^mge(\d{1,6})\./.exec(text)?.[1]);
  if (version > VERSION) return fail({ code: 'newer', version });
  if (version !== VERSION || text.length > MAX_READ_LENGTH) return fail({ code: 'not-record' });
  const [, sum, ...body] = text.split('.');
  if (body.length !== 2 || sum !== checksum(body.join('.'))) return fail({ code: 'field', field: 'checksum' });
  const head = parseJson(fromBase64(body[0]));
  return isFields(head) ? readHead(head, body[1]) : fail({ code: 'not-record' });
}
