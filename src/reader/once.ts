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

const MOST_REMEMBERED = 2000;

/** The same for short texts such as names, which every post of a game is read against. */
export function oncePerText<Value>(make: (text: string) => Value): (text: string) => Value {
  const made = new Map<string, Value>();
  return (text) => {
    let value = made.get(text);
    if (value === undefined) {
      if (made.size >= MOST_REMEMBERED) made.clear();
      value = make(text);
      made.set(text, value);
    }
    return value;
  };
}
