/** Freezes a value and all that it holds. It skips what is frozen already, so it costs only the new part. */
export function deepFreeze<T>(value: T): T {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value as object)).forEach(deepFreeze);
  return value;
}
