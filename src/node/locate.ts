import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fail } from '../engine/core/problem.ts';
import { builtInNamed, builtInNames } from '../engine/deck/built-in.ts';
import { builtInDeck, deckIn, isDeckFolder, SETTINGS_FILE, settingsFileIn } from '../engine/deck/folder.ts';
import { type DeckSource, extensionOf, stemOf } from '../engine/deck/source.ts';
import { FILES } from '../engine/deck/words.ts';
import type { Deck, Game } from '../engine/game.ts';
import { oneOf } from '../engine/language/messages.ts';
import { GAMES } from '../games/index.ts';
import { filesOnDisk, statOf } from './disk/disk.ts';

const CARD_EXTENSIONS = GAMES.flatMap(({ cardFiles }) => cardFiles?.extensions ?? []);
const DECK_FILES = GAMES.flatMap(({ deckFiles = [] }) => deckFiles);

/** The deck that a command's DECK names. A path wins over a built-in name if it exists and is a deck. */
export function locateDeck(named: string): DeckSource {
  const stats = statOf(named);
  const builtIn = builtInNamed(GAMES, named.toLowerCase());
  if (stats?.isDirectory() && (!builtIn || isDeckFolder(filesOnDisk(named), GAMES))) return deckOnDisk(named);
  if (builtIn) return builtIn.source();
  if (!stats) fail('usage', FILES.noDeck({ path: named, builtIn: builtInNames(GAMES).join(', ') }));
  const name = basename(named).toLowerCase();
  if (SETTINGS_FILE.test(name) || DECK_FILES.includes(name.replace(/\.ya?ml$/, ''))) return deckOnDisk(dirname(named));
  if (!CARD_EXTENSIONS.includes(extensionOf(name)))
    fail('usage', FILES.notCardFile({ extensions: oneOf(CARD_EXTENSIONS.map((each) => `.${each}`)) }), { file: named });
  return cardAsDeck(named);
}

/** The deck that is named, or else the one in the current folder, or else the first game's main built-in one. */
export function deckOrDefault(named: string | undefined): DeckSource {
  return named === undefined ? (currentDeck() ?? builtInDeck(GAMES[0])) : locateDeck(named);
}

/** The decks that are named, or else the one in the current folder, or else built-in ones: by default each game's main one. */
export function decksOrDefault(
  named: readonly string[],
  builtIn = (games: readonly Game[]): DeckSource[] => games.map(builtInDeck),
): DeckSource[] {
  if (named.length > 0) return [...new Set(named)].map(locateDeck);
  const current = currentDeck();
  return current ? [current] : builtIn(GAMES);
}

function currentDeck(): DeckSource | undefined {
  return isDeckFolder(filesOnDisk('.'), GAMES) ? deckOnDisk('.') : undefined;
}

/** Treats one card file as a deck. If the file is inside a deck, it takes that deck's settings. */
function cardAsDeck(path: string): DeckSource {
  let root = dirname(resolve(path));
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder).toLowerCase() !== 'cards') continue;
    if (settingsFileIn(filesOnDisk(dirname(folder)))) root = dirname(folder);
    break;
  }
  const file = relative(root, path).split(sep).join('/');
  const deck = deckOnDisk(isAbsolute(path) ? root : relative('.', root) || '.');
  return { ...deck, name: stemOf(file), files: () => [file], folder: undefined, within: deck };
}

function deckOnDisk(root: string): DeckSource {
  const folderName = basename(resolve(root));
  return deckIn(filesOnDisk(root), folderName || 'deck', { root, folderName });
}

/** The folder that a deck is built into. An `out` folder in deck.yaml is relative to the deck. */
export function outputFolder({ source, settings }: Deck, out?: string): string {
  const own = settings.print.out;
  return join(out ?? (own === undefined ? 'out' : isAbsolute(own) ? own : join(source.root, own)), source.name);
}

/** The file that `--out` names. If `--out` names a folder, this is the file `name` in that folder. */
export function outputFile(out: string, name: string): string {
  return statOf(out)?.isDirectory() || /[\\/]$/.test(out) ? join(out, name) : out;
}
