import type { Size } from '../core/geometry.ts';
import { error, type Problem, warning } from '../core/problem.ts';
import { fold } from '../core/strings.ts';
import { isMap } from '../formats/fields.ts';
import { requireKnownVersion, validate } from '../formats/validate.ts';
import { emptyYaml, isBlankYaml, type ParsedYaml, parseYaml } from '../formats/yaml.ts';
import { cutTextProblems } from '../formats/yaml-cuts.ts';
import type { Game } from '../game.ts';
import type { Name } from '../language/language.ts';
import { type OwnLanguage, readLanguages } from '../language/own.ts';
import { type Fonts, NUNITO_ONLY } from '../scene/fonts.ts';
import { FONT_FILE } from '../scene/words.ts';
import type { Credit } from './credit.ts';
import type { Flags } from './flags.ts';
import { builtInDeck, linkProblem, namesIn, SETTINGS_FILE, settingsFilesIn } from './folder.ts';
import { CREDIT_KEYS, type DeckFile, deckSchema } from './schema.ts';
import type { DeckSource, KeyPath, Parsed } from './source.ts';
import { CREDIT_FIELDS, FILES, USAGE } from './words.ts';

/** deck.yaml, with whatever it leaves out taken from the built-in deck of its game. */
export interface Settings {
  readonly game: Game;
  readonly title: Name;
  /** It is never taken from the built-in deck. */
  readonly credit: Credit;
  readonly card: Size;
  readonly print: Flags;
  /** The languages in the deck's languages/ folder. */
  readonly languages: readonly OwnLanguage[];
  /** The fonts that deck.yaml lists, except any whose file is missing. */
  readonly fonts: Fonts;
  /**
   * The deck's own deck.yaml and that of the built-in deck, from which the game reads its own keys. For a built-in deck
   * they are the same.
   */
  readonly own: Layer;
  readonly builtIn: Layer;
  /**
   * Reports texts that are cut short, missing fonts, keys of another game, settings files that are not read, links that
   * lead out of the deck, and faults in the language files.
   */
  readonly problems: readonly Problem[];
}

export interface Layer<Keys = object> {
  readonly source: DeckSource;
  readonly file: DeckFile & Keys;
  readonly placeOf: Parsed['placeOf'];
  /** The problems of the printed texts at or below `path` that a # cuts short. */
  cutTextsAt(path: KeyPath): Problem[];
}

export function readSettings(source: DeckSource, games: readonly [Game, ...Game[]]): Settings {
  const parsed = parsedSettings(source);
  const named = isMap(parsed.value) && typeof parsed.value.game === 'string' ? fold(parsed.value.game) : undefined;
  const game =
    games.find(({ id }) => id === named) ??
    games.find(({ deckFiles }) => deckFiles && source.has(`${deckFiles[0]}.yaml`)) ??
    games[0];
  const languageProblems: Problem[] = [];
  const languages = readLanguages(source, languageProblems);
  const schema = deckSchema(games, languages, game);
  const layerOf = (deck: DeckSource, from: ParsedYaml): Layer => ({
    source: deck,
    file: validate(schema, from),
    placeOf: from.placeOf,
    cutTextsAt: (path) => cutTextProblems(from, path),
  });
  const own = layerOf(source, parsed);
  const base = builtInDeck(game);
  const builtIn = base === source ? own : layerOf(base, parsedSettings(base));
  const { title, card } = { ...builtIn.file, ...own.file };
  const keysOf = ({ settings }: Game): string[] => Object.keys(settings?.(languages) ?? {});
  const otherGamesKeys = games.flatMap(keysOf).filter((key) => !keysOf(game).includes(key));
  const problems = Object.keys(own.file)
    .filter((key) => otherGamesKeys.includes(key))
    .map((key) => warning('unused-setting', USAGE.otherGamesKey({ key, game: game.id }), own.placeOf([key])));
  const fontProblems: Problem[] = [];
  const fonts = readFonts(own, fontProblems);
  return {
    game,
    title: title as Name,
    credit: { author: own.file.author, licence: own.file.licence ?? own.file.license },
    card: card as Size,
    print: own.file.print ?? {},
    own,
    builtIn,
    languages,
    fonts,
    problems: [
      ...['title', ...CREDIT_KEYS].flatMap((key) => own.cutTextsAt([key])),
      ...secondLicence(own),
      ...fontProblems,
      ...problems,
      ...unreadSettings(source),
      ...(source.folder?.linksOut?.() ?? []).map(linkProblem),
      ...languageProblems,
    ],
  };
}

function secondLicence({ file, placeOf }: Layer): Problem[] {
  return file.licence && file.license ? [warning('unused-setting', CREDIT_FIELDS.twice(), placeOf(['license']))] : [];
}

function readFonts({ source, file, placeOf }: Layer, problems: Problem[]): Fonts {
  if (!file.fonts?.length) return NUNITO_ONLY;
  return file.fonts.flatMap((name, index) => {
    if (source.has(name)) return source.read(name);
    problems.push(error('font', FONT_FILE.absent({ file: name }), placeOf(['fonts', index])));
    return [];
  });
}

function unreadSettings({ folder }: DeckSource): Problem[] {
  if (!folder) return [];
  const [used = '', ...others] = settingsFilesIn(folder);
  const fromNotepad = namesIn(folder).filter(
    (name) => /\.txt$/i.test(name) && SETTINGS_FILE.test(name.slice(0, -'.txt'.length)),
  );
  return [
    ...others.map((file) => warning('unread-file', FILES.secondSettings({ used }), { file, line: 1 })),
    ...fromNotepad.map((file) => warning('unread-file', FILES.settingsAsText(), { file, line: 1 })),
  ];
}

/** deck.yaml as it was written, before it is checked. */
export function parsedSettings(source: DeckSource): ParsedYaml {
  const file = source.settingsFile === undefined ? undefined : source.read(source.settingsFile);
  if (!file || isBlankYaml(file)) return emptyYaml({});
  const parsed = parseYaml(file);
  requireKnownVersion(parsed);
  return parsed;
}
