import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { assetPath } from '../core/assets.ts';
import { LIMITS } from '../core/limits.ts';
import { memoize } from '../core/list.ts';
import { fail } from '../core/problem.ts';
import { GAMES, type Game } from '../deck/deck-schema.ts';
import { decode } from '../deck/encoding.ts';
import { CARD_EXTENSIONS, holdsManyCards, isCardFile } from '../deck/formats.ts';
import { type DeckSource, extensionOf, stemOf } from '../deck/source.ts';
import { FILES } from '../i18n/files.ts';
import { LIMIT } from '../i18n/reading.ts';
import { columnWord } from '../i18n/words.ts';
import { headOf, readSource, statOf, systemCode } from './disk.ts';

const SETTINGS_FILE = /^deck\.(yaml|yml|json)$/i;
const EMOTIONS_FILE = /^(emotions|phrases|board)\.ya?ml$/i;
/** Hidden files, and the locks and backups of editors: Inkscape leaves `owl.svg.2025_01_31_09_30_00.0.svg`. */
const PASSED_OVER = /^[.~#]|~$|\.\d{4}(_\d\d){5}\.\d+\.svg$/;
/** What is no card although it lies among loose card files. */
const NOT_CARDS = /^(out|node_modules|icons|schema|(manifest|package|package-lock|.*\.schema)\.json)$/i;
const TABLE_OF_CARDS = /^(cards|karty|карточки)\./i;
const LOOKS_LIKE_CARD = /\bshapes["']?\s*:\s*(\[\s*\{|(#.*[\r\n]\s*)*-)|data-category/i;

export const builtInDeck: (game: Game) => DeckSource = memoize((game) =>
  folderSource(assetPath('data', game), game, true),
);

/** The deck that a command's DECK names. A path wins over a built-in name if it exists and is a deck. */
export function locateDeck(named: string): DeckSource {
  const stats = statOf(named);
  const game = GAMES.find((each) => each === named.toLowerCase());
  if (stats?.isDirectory() && (!game || isDeckFolder(named))) return folderSource(named);
  if (game) return builtInDeck(game);
  if (!stats) fail('usage', FILES.noDeck({ path: named, builtIn: GAMES.join(', ') }));
  if (SETTINGS_FILE.test(basename(named)) || EMOTIONS_FILE.test(basename(named))) return folderSource(dirname(named));
  if (!isCardFile(named)) fail('usage', FILES.notCardFile({ extensions: CARD_EXTENSIONS }), { file: named });
  return fileSource(named);
}

/** The deck that is named, or else the one in the current folder, or else the built-in Shapes. */
export function deckOrDefault(named: string | undefined): DeckSource {
  return named === undefined ? (currentDeck() ?? builtInDeck('shapes')) : locateDeck(named);
}

/** The decks that are named, or else the one in the current folder, or else all the built-in ones. */
export function decksOrDefault(named: readonly string[]): DeckSource[] {
  if (named.length > 0) return [...new Set(named)].map(locateDeck);
  const current = currentDeck();
  return current ? [current] : GAMES.map(builtInDeck);
}

function currentDeck(): DeckSource | undefined {
  return isDeckFolder('.') ? folderSource('.') : undefined;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !PASSED_OVER.test(name));
  } catch (thrown) {
    return fail('io', FILES.unreadable({ path: folder, reason: systemCode(thrown) ?? '' }));
  }
}

function cardsFolderIn(folder: string): string | undefined {
  return namesIn(folder).find((name) => name.toLowerCase() === 'cards' && statOf(join(folder, name))?.isDirectory());
}

function settingsFileIn(folder: string): string | undefined {
  return namesIn(folder)
    .sort()
    .findLast((name) => SETTINGS_FILE.test(name));
}

function looksLikeCards(folder: string, name: string): boolean {
  const path = join(folder, name);
  if (holdsManyCards(name) && looksLikeCardTable(path)) return true;
  return isCardFile(name) && !NOT_CARDS.test(name) && LOOKS_LIKE_CARD.test(decode(headOf(path, 4096)).text);
}

/** The starter's table and drawing are known too, since "Save as" most often starts from them. */
function straysIn(root: string): string[] {
  const isStray = (name: string): boolean =>
    looksLikeCards(root, name) ||
    name === 'table.xlsx' ||
    (extensionOf(name) === 'svg' && decode(headOf(join(root, name), 1 << 18)).text.includes('data-shapedeck'));
  return cardsFolderIn(root) ? namesIn(root).filter((name) => !SETTINGS_FILE.test(name) && isStray(name)) : [];
}

function isDeckFolder(folder: string): boolean {
  const holdsCard = (name: string): boolean => name === 'emotions.yaml' || looksLikeCards(folder, name);
  return Boolean(settingsFileIn(folder) ?? cardsFolderIn(folder)) || namesIn(folder).some(holdsCard);
}

/** A workbook does not show its header unopened, so there the name decides. */
function looksLikeCardTable(path: string): boolean {
  if (TABLE_OF_CARDS.test(basename(path))) return true;
  const named = new Set(
    decode(headOf(path, 4096))
      .text.match(/\p{L}+/gu)
      ?.map(columnWord),
  );
  return (['card', 'shape', 'colour', 'size'] as const).every((column) => named.has(column));
}

/** A card file by itself. If it lies in a deck, it has that deck's settings. */
function fileSource(path: string): DeckSource {
  let root = dirname(resolve(path));
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    if (basename(folder).toLowerCase() !== 'cards') continue;
    if (settingsFileIn(dirname(folder))) root = dirname(folder);
    break;
  }
  const file = relative(root, path).split(sep).join('/');
  return {
    ...folderSource(isAbsolute(path) ? root : relative('.', root) || '.', stemOf(file)),
    files: () => [file],
    strays: undefined,
  };
}

function folderSource(root: string, name: string = basename(resolve(root)) || 'deck', builtIn = false): DeckSource {
  const files = memoize((): string[] => filesIn(root));
  return {
    name,
    root,
    builtIn,
    settingsFile: settingsFileIn(root),
    files: () => files(undefined),
    strays: () => straysIn(root),
    has: (file) => statOf(join(root, file))?.isFile() ?? false,
    read(file) {
      // A deck may name its own files only. Links are the owner's doing, and are followed.
      if (isAbsolute(file) || file.split(/[\\/]/).includes('..'))
        fail('schema', FILES.outside({ path: file }), { file: settingsFileIn(root), line: 1 });
      return readSource(join(root, file), file);
    },
  };
}

/** The files under cards/, or, in a deck without that folder, those in the deck's own. */
function filesIn(root: string): string[] {
  const cards = cardsFolderIn(root);
  const files: string[] = [];
  const seen = new Set<string>();
  const visit = (folder: string, depth: number): void => {
    const path = join(root, folder);
    const real = realpathSync(path);
    if (seen.has(real)) return;
    if (depth > LIMITS.nesting) fail('limit', LIMIT.nesting({ most: LIMITS.nesting }), { file: folder });
    seen.add(real);
    for (const name of inNaturalOrder(namesIn(path))) {
      if (!cards && (NOT_CARDS.test(name) || SETTINGS_FILE.test(name))) continue;
      const file = folder ? `${folder}/${name}` : name;
      if (statOf(join(root, file))?.isDirectory()) visit(file, depth + 1);
      else if (files.push(file) > 2 * LIMITS.cards) fail('limit', LIMIT.cards({ most: LIMITS.cards }));
    }
  };
  visit(cards ?? '', 0);
  return files;
}

/** card-2 before card-10, and the same on every system. */
function inNaturalOrder(names: readonly string[]): string[] {
  const keyed = names.map((name) => ({
    name,
    key: `${name
      .toLowerCase()
      .replace(/\.[^.]*$/, '')
      .replace(/\d+/g, (digits) => digits.padStart(12, '0'))}\0${name}`,
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ name }) => name);
}
