/** What a colouring costs. The fields are compared in this order, so one move outweighs any number of changes. */
export interface Cost {
  /** How many shapes are added or removed. */
  readonly moves: number;
  /** How many entries are recoloured, in a search that counts them. */
  readonly changes: number;
  /** Everything else that counts against the colouring, such as the area that it repaints. */
  readonly penalty: number;
}

export const FREE: Cost = { moves: 0, changes: 0, penalty: 0 };

export function plus(a: Cost, b: Cost): Cost {
  return { moves: a.moves + b.moves, changes: a.changes + b.changes, penalty: a.penalty + b.penalty };
}

/** For sorting, cheapest first. */
export function byCost(a: Cost, b: Cost): number {
  return a.moves - b.moves || a.changes - b.changes || a.penalty - b.penalty;
}

export function isCheaper(a: Cost, b: Cost): boolean {
  return byCost(a, b) < 0;
}

/** Whether a cost is allowed. Its moves and changes may equal the ceiling's, but its penalty must be lower. */
export function isWithin(cost: Cost, ceiling: Cost): boolean {
  return cost.moves <= ceiling.moves && cost.changes <= ceiling.changes && cost.penalty < ceiling.penalty;
}
