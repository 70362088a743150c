import { playerKey } from '../../src/engine/core/names';
import { fits, isAmount, isText, oneOf, parseJson, type Fields, type Shape } from '../../src/engine/core/shape';
import type { Session } from '../../src/engine/games/lookup';
import { scoreOf } from '../../src/engine/record/session';
import type { TextStore } from '../../src/storage/text-store';
import { packRecord, readPackedRecord } from '../../src/storage/packed-record';
import { KEPT_DAYS, type OwnResult } from './contract';

/** One game as the page keeps it, finished or not. */
export interface KeptResult extends OwnResult {
  /** The parameters of its activity. */
  readonly activity: string;
  /** A drill of its mistakes, while one is running. */
  readonly drill: Session | null;
  /** When it last got further, in milliseconds from 1970. */
  readonly savedAt: number;
  /** 1 when later answers could not be stored. It is one digit, so that a full store still takes the change. */
  readonly behind?: 0 | 1;
}

const FORMAT = 'math-game-result';
const VERSION = 1;
const DAY_MS = 864e5;

/** The fields of a position that only count time. */
const CLOCK_FIELDS = ['ms', 'msLeft'];

const KEPT: Shape = {
  version: oneOf([VERSION]),
  savedAt: isAmount,
  activity: isText,
  title: value => value === null || isText(value),
};

/** How the keys of all games begin. */
export const RESULT_PREFIX = `${FORMAT}:`;

/** How the keys of a player's games begin. */
export const prefixFor = (player: string | undefined): string => `${RESULT_PREFIX}${playerKey(player)}:`;

const keyOf = ({ player, id }: Session): string => prefixFor(player) + id;

/** Reads a stored game, given as an object or as JSON text. Null when it cannot be read. */
export function readKeptResult(input: unknown): KeptResult | null {
  const data = parseJson(input) as Fields;
  const session = fits(data, KEPT) && readPackedRecord(data.session);
  if (!session || !session.ok) return null;
  const drill = readPackedRecord(data.drill);
  return { ...(data as unknown as KeptResult), session: session.value, drill: drill.ok ? drill.value : null };
}

/** A game as it is stored. */
export function writeKeptResult({ savedAt, activity, title, handedIn, session, drill }: KeptResult): object {
  const head = { format: FORMAT, version: VERSION, savedAt, behind: 0, activity, title, handedIn };
  return { ...head, session: packRecord(session), drill: drill && packRecord(drill) };
}

/** Names how far a game has got. A pause or a running clock does not change it. */
export function workOf(session: Session | null): string {
  if (!session) return '';
  const place = Object.entries(session.position).filter(([key]) => !CLOCK_FIELDS.includes(key));
  return JSON.stringify([session.id, session.outcome, scoreOf(session), place.sort()]);
}

/** The games of everyone who plays on this device. Each has its own key, so two tabs never write over each other's games. */
export class ResultStore {
  constructor(readonly texts: TextStore) {}

  /** Whether a player has any game here. It reads none of them. */
  has(player: string): boolean {
    return this.texts.keys(prefixFor(player)).length > 0;
  }

  /** A player's games, newest first. */
  resultsOf(player: string): KeptResult[] {
    const start = ({ session }: KeptResult): number => Date.parse(session.startedAt);
    return this.texts
      .keys(prefixFor(player))
      .flatMap(key => readKeptResult(this.texts.get(key)) ?? [])
      .sort((a, b) => start(b) - start(a) || b.savedAt - a.savedAt);
  }

  /** A game as it is stored now, which another tab may have changed. */
  latest({ session }: KeptResult): KeptResult | null {
    return readKeptResult(this.textOf(session));
  }

  /** The stored text of a game. Comparing it is much quicker than reading it. */
  textOf(session: Session): string | null {
    return this.texts.get(keyOf(session));
  }

  /** Stores a game. */
  keep(result: KeptResult): void {
    const text = JSON.stringify(writeKeptResult(result));
    this.texts.set(keyOf(result.session), text, older => older.replace('"behind":0', '"behind":1'));
  }

  /** Marks a game as handed in, unless it has gone on since it was shown. */
  markHandedIn(shown: KeptResult): void {
    const latest = this.latest(shown);
    if (latest && workOf(latest.session) === workOf(shown.session)) this.keep({ ...latest, handedIn: true });
  }

  /** Erases a game. */
  erase({ session }: KeptResult): void {
    this.texts.remove(keyOf(session));
  }

  /** Erases a player's games that are not even JSON, and tells whether there were any. A later release's are left alone. */
  eraseDamaged(player: string): boolean {
    const damaged = this.texts.keys(prefixFor(player)).filter(key => !parseJson(this.texts.get(key)));
    for (const key of damaged) this.texts.remove(key);
    return damaged.length > 0;
  }

  /** Erases everyone's games that have not changed for {@link KEPT_DAYS} days. */
  eraseOld(): void {
    for (const key of this.texts.keys(RESULT_PREFIX)) {
      const savedAt = Number(/"savedAt":(\d+)/.exec(this.texts.get(key) ?? '')?.[1]);
      if (Date.now() - savedAt > KEPT_DAYS * DAY_MS) this.texts.remove(key);
    }
  }

  /** Whether closing the page would lose answers that the teacher does not have. */
  isAtRisk(): boolean {
    const unsaved = this.texts.unsaved.map(key => readKeptResult(this.texts.get(key)));
    return unsaved.some(kept => kept && !kept.handedIn && kept.session.attempts.length > 0);
  }
}
