/** What a setting accepts, as data that a language or a form can present. */
export type Accepts =
  | { kind: 'choice' | 'choices'; choices: readonly string[] }
  | { kind: 'integer' | 'seconds' | 'numbers' | 'size'; min: number; max: number }
  | { kind: 'range'; min: number; max: number; least: number }
  | { kind: 'text' | 'facts'; max: number }
  | { kind: 'flag' | 'symbols' };

/** The entry of a list that was refused: it cannot be read, its answer is wrong, or it has no whole answer of 0 or more. */
export interface BadEntry {
  readonly text: string;
  readonly fault: 'unreadable' | 'wrong' | 'not-whole';
}

/** Why the engine refused an input. A language puts it into words. */
export type EngineError =
  | { code: 'setting'; setting: string; accepts: Accepts; entry?: BadEntry }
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
