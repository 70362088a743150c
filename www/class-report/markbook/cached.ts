/** A function that works out its value once for each object. Adding one result to a year's then costs little. */
export function cached<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return key => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** The same for texts, such as names, of which a class has few. */
export function cachedByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return text => {
    if (!values.has(text)) values.set(text, compute(text));
    return values.get(text) as Value;
  };
}
