// The compiler runs this once, and no page holds it.

import { assets } from '../../engine/assets.ts';
import { type BuiltIn, builtInDecks } from '../../engine/deck/built-in.ts';
import { readDeck } from '../../engine/deck/load.ts';
import type { FileContents } from '../../engine/files.ts';
import type { Deck } from '../../engine/game.ts';
import { allLanguages } from '../../engine/language/built-in.ts';
import type { Language, Name, Text } from '../../engine/language/language.ts';
import { joined } from '../../engine/language/messages.ts';
import { withDefaults } from '../../engine/print/options.ts';
import { sideFrame } from '../../engine/print/place.ts';
import { toSvg } from '../../engine/render/svg.ts';
import type { Frame } from '../../engine/scene/frame.ts';
import { GAMES } from '../../games/index.ts';
import { type Blurbs, COVERS, COVERS_FILE, type Cover, type CoverCard } from './covers.ts';

/** Which cards a cover shows, as positions in its deck from 0 to 1. */
const ON_COVER = [0.56, 0.04, 0.93];

/** The files that Home reads: the list of covers, and their cards' drawings. */
export async function drawCovers(blurbs: Blurbs): Promise<FileContents> {
  const files = new Map<string, string>();

  /** A drawing is named by its hash, so one that is the same in several languages is carried once. */
  function addDrawing(frame: Frame): string {
    const svg = toSvg(frame, { places: 1, forScreen: true });
    const path = `${COVERS}/${assets().sha256(svg).slice(0, 8)}.svg`;
    files.set(path, svg);
    return path;
  }

  async function coverOf({ name, game, source }: BuiltIn): Promise<Cover> {
    const deck = await readDeck(source(), GAMES);
    const cards: CoverCard[] = [];
    for (const lang of allLanguages())
      for (const [index, frame] of (await frontsOnCover(deck, lang)).entries()) {
        const file = Object.assign({}, cards[index]?.file, { [lang.code]: addDrawing(frame) });
        cards[index] = { width: frame.width, height: frame.height, file };
      }
    const { summary = '', audience = [] } = blurbs[name] ?? blurbs[game.id] ?? {};
    return {
      deck: name,
      game: game.id,
      title: inAllLanguages(deck.settings.own.file.title ?? name),
      summary: inAllLanguages(summary),
      audience: inAllLanguages(joined(' · ', audience)),
      canPlay: !!game.forPlayPage,
      cards,
    };
  }

  const covers = await Promise.all(builtInDecks(GAMES).map(coverOf));
  return files.set(COVERS_FILE, JSON.stringify(covers));
}

async function frontsOnCover(deck: Deck, lang: Language): Promise<Frame[]> {
  const flags = { lang: lang.code };
  const options = withDefaults(flags, deck.settings);
  const { parts, main } = await deck.settings.game.parts(deck, options, flags);
  const pieces = parts.flatMap((part) => (part.name === main && part.form === 'cards' ? part.pieces() : []));
  // Special cards, such as jokers, come last and say little about a deck.
  const cards = pieces.filter(({ kind }) => kind === pieces[0]?.kind);
  const shown = ON_COVER.flatMap((share) => cards[Math.floor(share * cards.length)] ?? []);
  return shown.map((card) => sideFrame(card, 'front', { ...options, bleed: 0 }));
}

function inAllLanguages(text: Text): Name {
  return Object.fromEntries(allLanguages().map((lang) => [lang.code, lang.say(text)]));
}
