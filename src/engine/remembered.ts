/** Works something out once for each key, which must not change: a state that a hundred views share, say. */
export function remembered<Key extends object, Value>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = work(key)));
    return value;
  };
}
