import { basename, dirname, join } from 'pathe';
import { fileNamer } from '../../../../engine/core/file-names.ts';
import { groupBy, recordOf } from '../../../../engine/core/list.ts';
import { type Progress, pause } from '../../../../engine/core/pause.ts';
import { Failure, isError, warning } from '../../../../engine/core/problem.ts';
import { seeded } from '../../../../engine/core/random.ts';
import { schemasOf } from '../../../../engine/deck/copy.ts';
import { extensionOf } from '../../../../engine/deck/source.ts';
import type { FileContents } from '../../../../engine/files.ts';
import { roughText } from '../../../../engine/formats/unicode.ts';
import type { Remixed } from '../../../../engine/game.ts';
import { answerFor, balanceOf, balanceReport, ROLES } from '../../deck/balance.ts';
import { isPlayable, type PlayableCard, type ShapesDeck } from '../../deck/deck.ts';
import { countsOf } from '../../picture/picture.ts';
import { answersOf } from '../../rules/answers.ts';
import type { Combination } from '../../rules/features.ts';
import { cardYaml } from '../card-writer.ts';
import { type CardEdit, withColours } from '../fix/edit.ts';
import { changesOf, patchesOf, recoloured } from '../fix/patches.ts';
import { searchForCard } from '../fix/search.ts';
import { REMIX } from '../fix/words.ts';
import { balancedChoice, type RemixCard } from './balanced-choice.ts';
import { variationsOf } from './variations.ts';

type Edit = CardEdit & PlayableCard;

/** A new deck's files: the same pictures, in colours that give other answers. */
export async function remixDeck(deck: ShapesDeck, seed: number, progress?: Progress): Promise<Remixed> {
  if (deck.problems.some(isError)) throw new Failure(deck.problems);
  const cards = deck.cards.filter(isPlayable);
  const random = seeded(seed);
  const choices: RemixCard[] = [];
  for (const card of cards) {
    const { id, picture, answers, category } = card;
    const original = recordOf(ROLES, (role) => answerFor(role, answers) as Combination);
    const variations = searchForCard(card, () => variationsOf(picture, original, random));
    choices.push({ category: category.id, variations });
    progress?.(id, choices.length, cards.length);
    await pause();
  }
  const chosen = balancedChoice(choices, random);
  const edits = cards.map(
    (card, index): Edit => ({ ...card, changes: changesOf(patchesOf(card.picture), chosen[index]?.newColours ?? []) }),
  );
  const after = edits.map((edit) => {
    const picture = recoloured(edit.picture, edit.changes);
    return { ...edit, picture, answers: answersOf(countsOf(picture), deck.settings.points) };
  });
  const balance = balanceOf(after);
  const stuck = cards.filter(({ answers }, index) =>
    ROLES.every((role) => answerFor(role, answers) === chosen[index]?.[role]),
  );
  const problems = [
    ...stuck.map(({ id, place }) => ({ ...warning('unchanged', REMIX.stuck(), place), card: id })),
    ...(balance.even && balance.giveaways.length === 0 ? [] : [warning('uneven', REMIX.uneven())]),
  ];
  const files = await filesOf(deck, edits);
  return {
    files: new Map([...schemasFor(files, deck), ...files]),
    cards: cards.length,
    report: { balance: balanceReport(balance, deck.settings.names) },
    problems,
  };
}

/**
 * The files of the remixed deck. They keep their comments and layout. A workbook becomes a CSV table, and any other
 * file that cannot be patched is replaced by a YAML file for each of its cards.
 */
async function filesOf({ source, settings }: ShapesDeck, edits: readonly Edit[]): Promise<FileContents> {
  const icons = settings.categories.flatMap(({ icon }) => (icon?.source === source ? icon.file : []));
  const copied = [
    source.settingsFile ?? [],
    icons,
    settings.fonts.map(({ name }) => name),
    source.languageFiles?.() ?? [],
  ].flat();
  const files = new Map<string, string | Uint8Array>(copied.map((name) => [name, source.read(name).bytes]));
  const nameOf = fileNamer();
  for (const [file, some] of groupBy(edits, ({ place }) => place.file ?? '')) {
    // A drawing at the top of the deck may take its category from the name of the deck's folder, so its copy goes into
    // a folder of that name.
    const loose = extensionOf(file) === 'svg' && !file.includes('/') ? `${source.read(file).folder}/` : '';
    const inCards = `cards/${loose}${file.replace(/^cards\//i, '')}`;
    if (extensionOf(file) === 'xlsx') {
      const { recolouredAsCsv } = await import('./workbook-copy.ts');
      files.set(`${inCards}.csv`, await recolouredAsCsv(source.read(file), some, settings.names));
      continue;
    }
    const bytes = await withColours(source.read(file), some, settings);
    const folder = inCards.replace(/[^/]*$/, '');
    const asYaml = (edit: Edit): string => cardYaml(edit, recoloured(edit.picture, edit.changes), settings.names);
    if (bytes) files.set(inCards, bytes);
    else for (const edit of some) files.set(`${folder}${nameOf(edit.id)}.yaml`, asYaml(edit));
  }
  return files;
}

/** Matches a relative path in `# yaml-language-server: $schema=PATH` or `"$schema": "PATH"`. */
const SCHEMA_REFERENCE = /\$schema["']?\s*[=:]\s*["']?([^\s"':/][^\n"':]*\.schema\.json)/;

/** The schema files that the new deck's files refer to, where their paths lie inside the new deck. */
function schemasFor(files: FileContents, { source, settings }: ShapesDeck): FileContents {
  const builtIn = schemasOf(settings.game);
  const schemas = new Map<string, string | Uint8Array>();
  for (const [name, content] of files) {
    const pointer = SCHEMA_REFERENCE.exec(typeof content === 'string' ? content : roughText(content))?.[1];
    const path = pointer && join(dirname(name), pointer);
    if (!path || path.startsWith('../') || schemas.has(path)) continue;
    const schema = source.has(path) ? source.read(path).bytes : builtIn.get(`schema/${basename(path)}`);
    if (schema) schemas.set(path, schema);
  }
  return schemas;
}
