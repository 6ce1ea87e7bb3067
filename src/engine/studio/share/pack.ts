import { fileNamer } from '../../core/file-names.ts';
import { fail, requireNoErrors } from '../../core/problem.ts';
import { gameFlagNames, kebab } from '../../deck/flags.ts';
import { deckIn } from '../../deck/folder.ts';
import { readDeck } from '../../deck/load.ts';
import { parsedSettings, type Settings } from '../../deck/settings.ts';
import { extensionOf, stemOf } from '../../deck/source.ts';
import { type FileContents, filesInMemory } from '../../files.ts';
import type { Deck, Game, Sharing } from '../../game.ts';
import { ENGLISH, type Name, type Text } from '../../language/language.ts';
import { allOf } from '../../language/messages.ts';
import { openFont } from '../../scene/typeface.ts';
import { codeOf } from './code.ts';
import { plainYaml, withoutKeys } from './plain-files.ts';
import { SHARE, SHARE_FAULTS } from './words.ts';

/** A deck that is ready to be sent, with what its sender should know first. It is plain data. */
export interface SharedDeck extends Pick<Sharing, 'photos' | 'artists' | 'leftOut'> {
  readonly code: string;
  /** The names of the fonts' files. */
  readonly fonts: readonly string[];
}

/** The settings under `print` that are about the sender's computer, printer or last build. */
const SENDERS_OWN = ['out', 'only', 'changed', 'margin', 'back-offset', 'back-rotate'];

/** Packs what a deck prints, and nothing else. It fails if the deck's settings have an error, or its game refuses. */
export async function packForSharing(deck: Deck, games: readonly [Game, ...Game[]]): Promise<SharedDeck> {
  const { source, settings } = deck;
  const { game } = settings;
  requireNoErrors(settings.problems);
  // The new files are all in UTF-8, whatever the deck's encoding is.
  const written = withoutKeys(parsedSettings(source).value, ['encoding']);
  const { files, changedSettings, ...facts } =
    (await game.forSharing?.(deck, written)) ?? fail('usage', SHARE_FAULTS.otherGame({ game: game.id }));
  const fonts = fontFiles(settings);
  // Only the chosen cards travel, so the settings that chose them have done their work.
  const choosing = gameFlagNames([game], { choosesCards: true }).map(kebab);
  const print = withoutKeys(written.print, [...SENDERS_OWN, ...choosing]);
  const deckYaml = {
    ...written,
    ...changedSettings,
    game: game.id,
    // The name of the deck's folder does not travel, so a deck with no title gets the one that it prints.
    title: settings.title,
    fonts: fonts.size > 0 ? [...fonts.keys()] : undefined,
    print: Object.keys(print).length > 0 ? print : undefined,
  };
  const withLanguages = (isPrinted: (name: string) => boolean): FileContents =>
    new Map([['deck.yaml', plainYaml(deckYaml)], ...files, ...fonts, ...languageFiles(settings, isPrinted)]);

  // Reading the new files shows that they have gained no error, and which names they still print.
  const arrived = await readDeck(deckIn(filesInMemory(withLanguages(() => true)), source.name), games);
  const known = new Set(deck.problems.flatMap(({ card, code }) => (card === undefined ? code : [])));
  requireNoErrors(arrived.problems.filter(({ code }) => !known.has(code)));
  const names: Name[] = [settings.title, ...(game.texts?.(arrived, ENGLISH.code).names ?? [])];
  const printed = new Set(names.map((name) => ENGLISH.say(name)));
  return { ...facts, code: codeOf(withLanguages((name) => printed.has(name))), fonts: [...fonts.keys()].map(stemOf) };
}

/** What the sender is told before a deck leaves: what is private in it, and what is missing from it. */
export function warningsOf({ photos, artists, fonts, leftOut }: SharedDeck): Text[] {
  const listed = (say: typeof SHARE.artists, names: readonly Name[]): Text[] =>
    names.length > 0 ? [say({ names: allOf(names) })] : [];
  return [
    ...(photos > 0 ? [SHARE.photos({ count: photos })] : []),
    ...listed(SHARE.artists, artists),
    ...listed(SHARE.fonts, fonts),
    ...listed(SHARE.leftOut, leftOut),
  ];
}

/** The fonts travel whole, so that a copy of the deck can print other words. It fails on a file that is not a font. */
function fontFiles({ fonts }: Settings): FileContents {
  fonts.forEach(openFont);
  const namer = fileNamer();
  const pathOf = (name: string): string =>
    `fonts/${namer(stemOf(name))}.${extensionOf(name) === 'otf' ? 'otf' : 'ttf'}`;
  return new Map(fonts.map(({ name, bytes }) => [pathOf(name), bytes]));
}

function languageFiles({ languages }: Settings, isPrinted: (name: string) => boolean): FileContents {
  return new Map(
    languages.map(({ code, given }) => {
      const names = Object.fromEntries(Object.entries(given.names ?? {}).filter(([name]) => isPrinted(name)));
      const sections = Object.entries({ ...given, names }).filter(([, texts]) => Object.keys(texts).length > 0);
      return [`languages/${code}.yaml`, plainYaml(Object.fromEntries(sections))];
    }),
  );
}
