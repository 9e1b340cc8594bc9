/** Many small objects as one buffer, which moves between threads at no cost. */
export function pack(value: unknown): ArrayBuffer {
  return new TextEncoder().encode(JSON.stringify(value)).buffer;
}

export function unpack<Value>(packed: ArrayBuffer): Value {
  return JSON.parse(new TextDecoder().decode(packed));
}
