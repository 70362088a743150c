import { isWithin } from './numbers';

/** A JSON object whose fields are not checked yet. */
export type Fields = Record<string, unknown>;

/** A test for each field of an object. A test also sees the whole object. */
export type Shape = Record<string, (value: unknown, all: Fields) => boolean>;

/** The highest count that stored data may hold. It bounds the work of restoring a game. */
export const MAX_COUNT = 100_000;

/** Whether a value is a JSON object. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a value is a count from 0 to {@link MAX_COUNT}. */
export function isCount(value: unknown): value is number {
  return isWithin(value, 0, MAX_COUNT);
}

/** Whether a value is a finite number that is not negative. */
export function isAmount(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

/** Whether a value is text. */
export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

/** A test that passes the listed values. */
export function oneOf(values: readonly unknown[]): (value: unknown) => boolean {
  return value => values.includes(value);
}

/** A test that also passes a field that is missing. */
export function optional(test: Shape[string]): Shape[string] {
  return (value, all) => value === undefined || test(value, all);
}

/** The path of the first field that fails its test, or undefined when all pass. */
export function badField(value: unknown, shape: Shape, path: string = ''): string | undefined {
  if (!isFields(value)) return path;
  for (const key in shape) if (!shape[key](value[key], value)) return path ? `${path}.${key}` : key;
  return undefined;
}

/** Whether a value is an object whose fields all pass their tests. */
export function fits(value: unknown, shape: Shape): boolean {
  return badField(value, shape) === undefined;
}
