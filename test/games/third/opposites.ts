// A whole game, which docs/architecture.md walks through: a word on each card's front, and its opposite on the back.

import { boxOf, centreOf, grow } from '../../../src/engine/core/geometry.ts';
import { error } from '../../../src/engine/core/problem.ts';
import { filesInMemory } from '../../../src/engine/files.ts';
import { mapOf, optional, positive, words } from '../../../src/engine/formats/fields.ts';
import { validate } from '../../../src/engine/formats/validate.ts';
import { parseYaml } from '../../../src/engine/formats/yaml.ts';
import type { Deck, Game } from '../../../src/engine/game.ts';
import { messages } from '../../../src/engine/language/messages.ts';
import type { Card, Side } from '../../../src/engine/print/piece.ts';
import { group, rect } from '../../../src/engine/scene/draw.ts';
import { NUNITO_ONLY } from '../../../src/engine/scene/fonts.ts';
import { MINT } from '../../../src/engine/scene/style.ts';
import { label } from '../../../src/engine/scene/text.ts';
import { withoutControlCharacters } from '../../../src/engine/terminal/style.ts';
import { table } from '../../../src/engine/terminal/table.ts';

const WORDS = messages('opposites', {
  cards: 'word cards',
  same: '"{word}" is not its own opposite => give another word',
  summary: '{count} {count|pair|pairs}: {tally}',
});

interface OppositesDeck extends Deck {
  readonly pairs: readonly [word: string, opposite: string][];
}

export const opposites: Game<OppositesDeck> = {
  id: 'opposites',
  builtIn: () =>
    filesInMemory(
      new Map([
        ['deck.yaml', 'game: opposites\ntitle: Opposites\ncard: mini-euro\n'],
        ['pairs.yaml', 'hot: cold\nup: down\nfast: slow\n'],
      ]),
    ),
  deckFiles: ['pairs'],
  settings: () => ({ letters: optional('The height of the letters, in mm.', positive) }),

  async load(source, settings) {
    const parsed = parseYaml(source.read('pairs.yaml'));
    const pairs = Object.entries(validate(mapOf(words), parsed));
    const problems = pairs
      .filter(([word, opposite]) => word === opposite)
      .map(([word]) => ({ ...error('same-word', WORDS.same({ word }), parsed.placeOf([word])), card: word }));
    return { source, settings, pairs, problems };
  },

  async parts({ pairs, problems, settings }) {
    const { card, own } = settings;
    const { letters: size = 9 } = own.file as { letters?: number };
    const side = (word: string): Side => ({
      draw: (bleed) =>
        group(
          rect(grow(boxOf(card), bleed), { fill: MINT }),
          label(NUNITO_ONLY, word, centreOf(boxOf(card)), { size, align: 'centre' }, card.width - 6),
        ),
    });
    const skipped = problems.flatMap((problem) => problem.card ?? []);
    const pieces = (): Card[] =>
      pairs
        .filter(([word]) => !skipped.includes(word))
        .map(([word, opposite]) => ({ id: word, kind: 'word', ...card, front: side(word), back: side(opposite) }));
    return {
      parts: [{ name: 'word-cards', title: WORDS.cards, form: 'cards', pieces }],
      main: 'word-cards',
      problems,
      skipped,
    };
  },

  async review({ pairs, problems }) {
    return {
      problems,
      report: () => ({ cards: pairs.map(([card, opposite]) => ({ card, opposite })) }),
      lines: () => table(pairs.map((pair) => pair.map(withoutControlCharacters))),
      summary: (tally) => WORDS.summary({ count: pairs.length, tally }),
    };
  },
};
