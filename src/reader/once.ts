/** Remembers what `make` gives for each list, such as a grammar or a roster, that never changes. */
export function oncePerList<List extends object, Value>(make: (list: List) => Value): (list: List) => Value {
  const made = new WeakMap<List, Value>();
  return (list) => {
    let value = made.get(list);
    if (value === undefined) {
      value = make(list);
      made.set(list, value);
    }
    return value;
  };
}
