import type { Picture } from '../../games/shapes/picture/picture.ts';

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

/** Remembers one result for each picture, which is the same object until its file changes. `key` stands for all else. */
export function perPicture<Value>(): (picture: Picture, key: string, compute: () => Value) => Value {
  const results = new WeakMap<Picture, { readonly key: string; readonly value: Value }>();
  return (picture, key, compute) => {
    const known = results.get(picture);
    const value = known?.key === key ? known.value : compute();
    results.set(picture, { key, value });
    return value;
  };
}
