import { Failure } from '../engine/core/problem.ts';
import { linkProblem } from '../engine/deck/folder.ts';
import { withinDeck } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Deck } from '../engine/game.ts';
import type { Language } from '../engine/language/language.ts';
import type { StudioData } from '../engine/studio/page.ts';
import { packForSharing, type SharedDeck } from '../engine/studio/share/pack.ts';
import { GAMES } from '../games/index.ts';
import { targetOutside } from '../node/disk/links.ts';
import { loadDeck, loadSettings } from '../node/load.ts';

/** A deck for the studio to open on. */
export interface DeckInStudio {
  readonly title: string;
  readonly data: StudioData;
  /** A built-in deck is in the studio already, and is not packed. */
  readonly packed?: SharedDeck;
}

export async function deckForStudio(source: DeckSource, lang: Language): Promise<DeckInStudio> {
  if (source.builtIn) return { title: lang.say(loadSettings(source).title), data: { builtIn: source.name } };
  const deck = await loadDeck(source);
  return withinDeck(source, async () => {
    requireOwnFiles(deck);
    const packed = await packForSharing(deck, GAMES);
    return { title: lang.say(deck.settings.title), data: { shared: packed.code }, packed };
  });
}

/** Fonts and languages are never passed on through a link that leads out of the deck, and it cannot do without them. */
function requireOwnFiles({ source, settings }: Deck): void {
  const paths = [...settings.fonts.map(({ name }) => name), ...settings.languages.map(({ file }) => file)];
  const links = paths.flatMap((path) => {
    const target = targetOutside(source.root, path);
    return target ? [linkProblem({ path, target })] : [];
  });
  if (links.length > 0) throw new Failure(links.map((link) => ({ ...link, severity: 'error' })));
}
