/** A private copy of an object, or the value that JSON text holds. Undefined when it is neither. */
export function parseJson(input: unknown): unknown {
  try {
    return JSON.parse(typeof input === 'string' ? input.trim() : JSON.stringify(input));
  } catch {
    return undefined;
  }
}
