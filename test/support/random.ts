import type { Random } from '../../src/engine/core/random.ts';

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)] as T;
}
