// The type of each concern of a game. The files in `games/` list them for every game.
import type { Result } from '../core/result';
import type { Fields, Shape } from '../core/shape';
import type { Sum } from '../questions/facts';
import type { Question } from '../questions/question';
import type { Tally } from '../questions/tally';
import type { BaseSession } from '../record/session';

/** How a game's stored records are checked. The functions get a record whose settings are already read. */
export interface RecordShape<S extends BaseSession> {
  /** The fields that every position of the game has, beside `index` and `ms`, with their values when left out. */
  readonly defaults: (session: S) => Fields;
  readonly position: (session: S) => Shape;
  readonly attempt: Shape;
}

/** Which facts a game practises. */
export interface Facts<S extends BaseSession> {
  /** The question that an attempt replied to. */
  readonly questionOf: (attempt: S['attempts'][number]) => Question;
  /** What the fact grid shows even when it was not asked: whole times tables, or a run of Puzzle Numbers. */
  readonly gridOf: (settings: S['settings']) => {
    readonly tables?: readonly number[] | null;
    readonly puzzleNumbers?: readonly number[];
  };
}

/** One opening line of the analysis, as data to be translated. */
export interface SummaryLine<Key extends string = string> {
  /** The key of the text. */
  readonly text: Key;
  /** The numbers for the text's placeholders. */
  readonly values?: Readonly<Record<string, number>>;
  /** A share from 0 to 1, for `{percent}`. */
  readonly share?: number;
  /** Numbers for `{list}`. */
  readonly numbers?: readonly number[];
  /** Sums for `{list}`, shown with their answers. */
  readonly problems?: readonly Sum[];
}

/** An attempt as a row of whole numbers. Null stands for a missing number. */
export type PackedRow = readonly (number | null)[];

/** How a game's attempts are stored where space is short. Once released, a row's layout never changes. */
export interface Packing<Attempt, Row = PackedRow> {
  readonly pack: (attempt: Attempt) => Row;
  /** The reverse of `pack`. A bad row gives an attempt that `readSession` refuses. */
  readonly unpack: (row: Row) => Attempt;
}

/** A packing for result codes. Its rows have no null, and at most 64 numbers. The fewer values a column takes, the shorter the code. */
export type CodePacking<Attempt> = Packing<Attempt, readonly number[]>;

/** How a game behaves in an LMS. */
export interface LmsRules<S extends BaseSession> {
  /**
   * The rules that a package gets unless the teacher chose otherwise. On a hand-written page the
   * bridge sets only those that would otherwise have no value at all.
   */
  readonly defaults: Partial<S['settings']>;
  /** The name of an attempt in the LMS's list of interactions. */
  readonly interactionId: (attempt: S['attempts'][number]) => string;
  /** Whether a running game has nothing to answer just now, so that a slow save does not delay the player. */
  readonly isBreak: (session: S) => boolean;
}

/** Finds rules that are each valid but together leave nothing to ask. */
export type SettingsCheck<S extends BaseSession> = (settings: S['settings']) => Result<unknown>;

/** Gives the opening lines of the analysis of some records. A false entry is skipped. */
export type Summarise<S extends BaseSession, Key extends string = string> = (
  sessions: readonly S[],
  tally: Tally,
) => readonly (SummaryLine<Key> | false)[];
