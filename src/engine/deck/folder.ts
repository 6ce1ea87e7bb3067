// Finds a deck's files in a folder.

import { LIMITS, pastLimit } from '../core/limits.ts';
import { memoize } from '../core/list.ts';
import { collectingProblems, fail, type Problem, warning } from '../core/problem.ts';
import { type Files, isFile, isOurs, type Link, pathIn } from '../files.ts';
import { encodingNamed } from '../formats/encoding.ts';
import { isMap } from '../formats/fields.ts';
import { IMAGE } from '../formats/image-words.ts';
import { roughText, unicodeText } from '../formats/unicode.ts';
import { LIMIT } from '../formats/words.ts';
import { parseYaml } from '../formats/yaml.ts';
import type { Game } from '../game.ts';
import { quotable } from '../language/suggest.ts';
import { FONT_FILE } from '../scene/words.ts';
import { type DeckSource, sizeLimitOf } from './source.ts';
import { FILES } from './words.ts';

export const SETTINGS_FILE = /^deck\.(yaml|yml|json)$/i;
/** Hidden files, and the locks and backups of editors: Inkscape leaves `owl.svg.2025_01_31_09_30_00.0.svg`. */
const IGNORED_NAMES = /^[.~#]|~$|\.\d{4}(_\d\d){5}\.\d+\.svg$/;
/** The names of files and folders that are not cards, even where they lie among loose card files. */
export const NOT_CARDS =
  /^(out|node_modules|icons|languages|originals|schema|(manifest|package|package-lock|.*\.schema)\.json)$/i;
/** The file in which a build or an export lists what it wrote. */
const OUTPUT_LIST = /^(manifest|index)\.json$/;
const DECK_CONTENT = /\.(ya?ml|json|[ct]sv|xlsx|svg)$/i;
/** How many files of one folder beside cards/ are looked at. */
const MOST_BESIDE = 50;

export function namesIn(files: Files, folder = ''): string[] {
  return files.list(folder).filter((name) => !IGNORED_NAMES.test(name));
}

export function cardsFolderIn(files: Files): string | undefined {
  return namesIn(files).find((name) => name.toLowerCase() === 'cards' && files.stat(name)?.isFolder);
}

/** All the settings files in a folder. Only the first is read. */
export function settingsFilesIn(files: Files): string[] {
  return namesIn(files)
    .filter((name) => SETTINGS_FILE.test(name))
    .sort()
    .reverse();
}

export function settingsFileIn(files: Files): string | undefined {
  return settingsFilesIn(files)[0];
}

export function isDeckFolder(files: Files, games: readonly Game[]): boolean {
  const marksDeck = (name: string): boolean =>
    games.some(
      ({ deckFiles, cardFiles }) => name === `${deckFiles?.[0]}.yaml` || cardFiles?.looksLikeCards(files, name),
    );
  return Boolean(settingsFileIn(files) ?? cardsFolderIn(files)) || namesIn(files).some(marksDeck);
}

/**
 * The deck in a folder. `folderName` is the real name of the folder, from which a loose drawing may take its category.
 */
export function deckIn(folder: Files, name: string, { root = name, folderName = name } = {}): DeckSource {
  const settingsFile = settingsFileIn(folder);
  const encoding = memoize(() => statedEncoding(folder, settingsFile));
  return {
    name,
    root,
    builtIn: false,
    settingsFile,
    folder,
    files: memoize(() => filesIn(folder)),
    languageFiles: () => languageFilesIn(folder),
    has: (file) => isFile(folder, file),
    read(file) {
      // A deck may only name files inside its folder. Symbolic links are followed, and one that leads out is reported.
      if (/^([\\/]|[a-z]:[\\/])/i.test(file) || file.split(/[\\/]/).includes('..'))
        fail('schema', FILES.outside({ path: file }), { file: settingsFile, line: 1 });
      return {
        name: file,
        bytes: readLimited(folder, file),
        encoding: encoding(),
        folder: file.split('/').at(-2) ?? folderName,
      };
    },
  };
}

function languageFilesIn(files: Files): string[] {
  const folder = namesIn(files).find((name) => /^languages$/i.test(name) && files.stat(name)?.isFolder);
  const names = folder === undefined ? [] : namesIn(files, folder).filter((name) => /\.ya?ml$/i.test(name));
  return names.sort().map((name) => `${folder}/${name}`);
}

/** A game's main built-in deck. */
export const builtInDeck: (game: Game) => DeckSource = memoize((game) => ({
  ...deckIn(game.builtIn(), game.id),
  builtIn: true,
}));

export function linkProblem({ path, target }: Link): Problem {
  return warning('outside-link', FILES.linkOut({ target }), { file: path });
}

/** A user's file, which is refused unread if it is too large. */
export function readLimited(files: Files, file: string): Uint8Array {
  requireSmallEnough(file, files.stat(file)?.size ?? 0);
  return files.read(file);
}

export function requireSmallEnough(file: string, bytes: number): void {
  const limit = sizeLimitOf(file);
  if (bytes <= LIMITS[limit]) return;
  const say = { fileBytes: LIMIT.fileBytes, pictureBytes: IMAGE.tooHeavy, fontBytes: FONT_FILE.tooLarge }[limit];
  fail('limit', say({ most: LIMITS[limit] / 2 ** 20 }), { file });
}

/** What deck.yaml says under `encoding`. */
function statedEncoding(files: Files, name: string | undefined): string | undefined {
  const bytes = name && collectingProblems([], () => readLimited(files, name));
  if (!bytes || !/^[^#\n]*encoding/im.test(roughText(bytes))) return undefined;
  // deck.yaml may itself be in the encoding that it names. Mac Roman has a printable character for every byte, so it
  // can read any such file well enough to find the key.
  const parse = () => parseYaml({ name, bytes, encoding: 'macintosh' });
  // The faults of a Unicode file are reported later, when it is read as settings. Any other file cannot be decoded
  // then, so its faults are thrown here.
  const parsed = unicodeText(bytes) === undefined ? parse() : collectingProblems([], parse);
  return isMap(parsed?.value) ? encodingNamed(quotable(parsed.value.encoding)) : undefined;
}

/** The files under cards/, or, in a deck without that folder, those in the deck's own. */
function filesIn(files: Files): string[] {
  const cards = cardsFolderIn(files);
  const listed = (withDecks: boolean): string[] => {
    const found: string[] = [];
    for (const file of usersFiles(files, cards ?? '', withDecks))
      if (found.push(file) > 2 * LIMITS.cards) fail('limit', pastLimit('cards'));
    return found;
  };
  const own = listed(false);
  // A folder that holds nothing but decks is read as one.
  return own.some((file) => DECK_CONTENT.test(file)) ? own : listed(true);
}

/** The files outside cards/. To stay quick, it lists at most `MOST_BESIDE` from each folder at the top of the deck. */
export function filesBeside(files: Files): string[] {
  const cards = cardsFolderIn(files);
  return namesIn(files).flatMap((name) => {
    const found: string[] = [];
    const only: Files = { ...files, list: (folder) => (folder ? files.list(folder) : [name]) };
    collectingProblems([], () => {
      for (const file of name === cards ? [] : usersFiles(only, '', false)) if (found.push(file) >= MOST_BESIDE) break;
    });
    return found;
  });
}

/**
 * The files in and below `top`, except those that shapedeck wrote as output. Folders that hold another deck, such as a
 * remix, are skipped unless `withDecks` is set.
 */
function usersFiles(files: Files, top: string, withDecks: boolean): Iterable<string> {
  const seen = new Set<string>();
  function* visit(folder: string, depth: number, inOutput: boolean): Generator<string> {
    const identity = files.identity?.(folder) ?? folder;
    if (seen.has(identity)) return;
    if (depth > LIMITS.nesting) fail('limit', pastLimit('nesting'), { file: folder });
    seen.add(identity);
    const names = inNaturalOrder(namesIn(files, folder));
    const marksDeck = (name: string): boolean => SETTINGS_FILE.test(name) || /^cards$/i.test(name);
    if (depth > 0 && !withDecks && names.some(marksDeck)) return;
    const isOutput = inOutput || names.some((name) => OUTPUT_LIST.test(name) && isOurs(files, pathIn(folder, name)));
    for (const name of names) {
      if (!top && (NOT_CARDS.test(name) || SETTINGS_FILE.test(name))) continue;
      const file = pathIn(folder, name);
      if (files.stat(file)?.isFolder) yield* visit(file, depth + 1, isOutput);
      else if (!(isOutput && (!DECK_CONTENT.test(name) || isOurs(files, file)))) yield file;
    }
  }
  return visit(top, 0, false);
}

/** Sorts names so that card-2 comes before card-10, in the same order on every system. */
export function inNaturalOrder(names: readonly string[]): string[] {
  const keyed = names.map((name) => ({
    name,
    key: `${name
      .toLowerCase()
      .replace(/\.[^.]*$/, '')
      .replace(/\d+/g, (digits) => digits.padStart(12, '0'))}\0${name}`,
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ name }) => name);
}
