/** The numbers of the four Shapes games. The rulebook prints the same ones that scoring uses. */
export const SHAPES_RULES = {
  players: { least: 2, most: 7 },
  /** The number of picture cards that wins the games missing, unique and category. */
  cardsToWin: 5,
  /** Perception ends when this many choice cards remain. */
  lastChoices: 6,
  /**
   * A house rule: with this many players, second place is tied so often that perception is best played with fewer
   * cards.
   */
  shortBox: { players: 4, cards: 24 },
  pictureWorth: 2,
  choiceWorth: 1,
  ages: { category: 4, missing: 5, unique: 5, perception: 6 },
} as const;

/** The games in which just one choice card is right. */
export const QUICK_GAMES = ['category', 'missing', 'unique'] as const;

export interface Pile {
  readonly pictures: number;
  readonly choices: number;
}

/** What a player's cards are worth at the end of perception. */
export function pilePoints({ pictures, choices }: Pile): number {
  return pictures * SHAPES_RULES.pictureWorth + choices * SHAPES_RULES.choiceWorth;
}
