/** Remembers results from one reading of a deck to the next, and forgets those that a reading did not ask for. */
export class Memory<Value> {
  private last = new Map<string, Value>();
  private current = new Map<string, Value>();

  recall(key: string, compute: () => Value): Value {
    const value = this.current.get(key) ?? this.last.get(key) ?? compute();
    this.current.set(key, value);
    return value;
  }

  nextReading(): void {
    this.last = this.current;
    this.current = new Map();
  }
}

/** Remembers one result for each object, for as long as that lives. `key` stands for all else that decides it. */
export function perObject<Value>(): (owner: object, key: string, compute: () => Value) => Value {
  const results = new WeakMap<object, { readonly key: string; readonly value: Value }>();
  return (owner, key, compute) => {
    const known = results.get(owner);
    const value = known?.key === key ? known.value : compute();
    results.set(owner, { key, value });
    return value;
  };
}
