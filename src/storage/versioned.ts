import { fail, ok, type Result } from '../engine/core/result';
import { parseJson } from '../engine/core/json';
import { badField, isAmount, isFields, oneOf, type Shape } from '../engine/core/shape';

/** Checks data of version 1 of some format, given as an object or as JSON text. */
export function readVersioned<T>(input: unknown, format: string, shape: Shape): Result<T> {
  const data = parseJson(input);
  if (!isFields(data) || data.format !== format) return fail({ code: 'not-record' });
  if (isAmount(data.version) && data.version > 1) return fail({ code: 'newer', version: data.version });
  const field = badField(data, { version: oneOf([1]), ...shape });
  return field === undefined ? ok(data as T) : fail({ code: 'field', field });
}
