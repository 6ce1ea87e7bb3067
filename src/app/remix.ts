import { setImmediate as breathe } from 'node:timers/promises';
import { fileNamer } from '../core/file-names.ts';
import { groupBy, recordOf } from '../core/list.ts';
import { Failure, isError, type Problem, warning } from '../core/problem.ts';
import { seeded } from '../core/random.ts';
import { cardYaml } from '../deck/card-writer.ts';
import { type CardEdit, withColours } from '../deck/edit.ts';
import { isPlayable, type PlayableCard, readShapesDeck, type ShapesDeck } from '../deck/shapes-deck.ts';
import { type DeckSource, extensionOf } from '../deck/source.ts';
import { REMIX } from '../i18n/mending.ts';
import { countsOf } from '../picture/picture.ts';
import { recoloured } from '../picture/recolour.ts';
import { balancedChoice, type RemixCard } from '../picture/remix.ts';
import { variationsOf } from '../picture/variations.ts';
import { answersOf } from '../rules/answers.ts';
import { answerFor, type Balance, balanceOf, ROLES } from '../rules/balance.ts';
import type { Combination } from '../rules/features.ts';
import { loadShapesSettings, rooted, withinDeck } from './load.ts';
import { writeNewFiles } from './new-files.ts';
import type { Progress } from './print-run.ts';
import { searching } from './search.ts';

export interface Remixed {
  readonly folder: string;
  readonly seed: number;
  readonly cards: number;
  readonly balance: Balance;
  readonly problems: readonly Problem[];
}

type Edit = CardEdit & PlayableCard;

/** Writes a new deck to `folder`: the same pictures, in colours that give other answers. */
export async function remix(source: DeckSource, seed: number, folder: string, progress?: Progress): Promise<Remixed> {
  const deck = await withinDeck(source, () => readShapesDeck(source, loadShapesSettings(source, 'remix')));
  if (deck.problems.some(isError)) throw new Failure(rooted(deck.problems, source));
  const cards = deck.cards.filter(isPlayable);
  const random = seeded(seed);
  const choices: RemixCard[] = [];
  for (const card of cards) {
    const { id, picture, answers, category } = card;
    const original = recordOf(ROLES, (role) => answerFor(role, answers) as Combination);
    const variations = await withinDeck(source, async () =>
      searching(card, () => variationsOf(picture, original, random)),
    );
    choices.push({ category: category.id, variations });
    progress?.(id, choices.length, cards.length);
    await breathe();
  }
  const chosen = balancedChoice(choices, random);
  const edits = cards.map((card, index): Edit => ({ ...card, changes: chosen[index]?.changes() ?? new Map() }));
  const after = edits.map((edit) => ({
    ...edit,
    answers: answersOf(countsOf(recoloured(edit.picture, edit.changes)), deck.settings.points),
  }));
  const balance = balanceOf(after);
  const stuck = cards.filter(({ answers }, index) =>
    ROLES.every((role) => answerFor(role, answers) === chosen[index]?.[role]),
  );
  const problems = [
    ...stuck.map(({ id, place }) => ({ ...warning('unchanged', REMIX.stuck(), place), card: id })),
    ...(balance.even && balance.giveaways.length === 0 ? [] : [warning('uneven', REMIX.uneven())]),
  ];
  await writeNewFiles(folder, await withinDeck(source, () => filesOf(deck, edits)), { alone: true });
  return { folder, seed, cards: cards.length, balance, problems: rooted(problems, source) };
}

/**
 * Files keep their comments and layout. A workbook becomes a CSV table, and any other file that cannot be patched
 * gives way to a YAML file for each of its cards.
 */
async function filesOf(
  { source, settings }: ShapesDeck,
  edits: readonly Edit[],
): Promise<Map<string, string | Uint8Array>> {
  const icons = settings.categories.flatMap(({ icon }) => (icon?.source === source ? icon.file : []));
  const files = new Map<string, string | Uint8Array>(
    [source.settingsFile ?? [], icons].flat().map((name) => [name, source.read(name).bytes]),
  );
  const nameOf = fileNamer();
  for (const [file, some] of groupBy(edits, ({ place }) => place.file ?? '')) {
    // A loose drawing may owe its category to the name of the deck's own folder.
    const loose = extensionOf(file) === 'svg' && !file.includes('/') ? `${source.read(file).folder}/` : '';
    const inCards = `cards/${loose}${file.replace(/^cards\//i, '')}`;
    if (extensionOf(file) === 'xlsx') {
      const { recolouredAsCsv } = await import('../deck/table/copy.ts');
      files.set(`${inCards}.csv`, recolouredAsCsv(source.read(file), some));
      continue;
    }
    const bytes = await withColours(source.read(file), some, settings);
    if (bytes) files.set(inCards, bytes);
    else
      for (const edit of some)
        files.set(
          `${inCards.replace(/[^/]*$/, '')}${nameOf(edit.id)}.yaml`,
          cardYaml(edit, recoloured(edit.picture, edit.changes)),
        );
  }
  return files;
}
