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
