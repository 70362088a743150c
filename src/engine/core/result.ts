/** What a setting accepts, as data that a language or a form can present. */
export type Accepts =
  | { kind: 'choice' | 'choices'; choices: readonly string[] }
  | { kind: 'integer' | 'seconds' | 'numbers' | 'size'; min: number; max: number }
  | { kind: 'range'; min: number; max: number; least: number }
  | { kind: 'text' | 'facts'; max: number }
  | { kind: 'flag' | 'symbols' | 'topics' };

/** A question or a topic that was refused. */
export interface BadEntry {
  /** Its first 40 characters. Longer words of a `<math-question>` end in `…`. */
  readonly text: string;
  /** In a list, the number of its line, from 1. In a list of one line, its place. */
  readonly line?: number;
  /**
   * The cause. `wrong` is a pasted answer that is wrong. `not-whole` is a remainder or a part of a fraction that no whole
   * number fills. `endless` is a division whose decimal does not end. `ambiguous` has a comma that can be read in two
   * ways. Later releases may add causes.
   */
  readonly fault:
    | 'unreadable'
    | 'wrong'
    | 'no-gap'
    | 'no-answer'
    | 'many-answers'
    | 'zero-divisor'
    | 'not-whole'
    | 'endless'
    | 'ambiguous'
    | 'too-long'
    | 'too-deep'
    | 'too-large'
    | 'list-full'
    | 'too-many'
    | 'unknown-topic'
    | 'missing-answer'
    | 'unreadable-answer';
  /** For an unknown topic, the id that is most like it. */
  readonly nearest?: string;
}

/** Why the engine refused an input. A language puts it into words. */
export type EngineError =
  | { code: 'setting'; setting: string; accepts: Accepts; entry?: BadEntry }
  | { code: 'question'; entry: BadEntry }
  | { code: 'nothing-to-ask'; setting: string; choices: readonly string[] }
  | { code: 'not-record' }
  | { code: 'newer'; version: number }
  | { code: 'field'; field: string }
  | { code: 'other-game'; game: string };

/** A value, or the reason that there is none. The engine's readers never throw. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: EngineError };

/** Wraps a value as a successful result. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Wraps an error as a failed result. */
export function fail(error: EngineError): Result<never> {
  return { ok: false, error };
}
