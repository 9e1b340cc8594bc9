/** Remembers what `make` gives for each of a grammar's lists, which never change. */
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
